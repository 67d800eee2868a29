import { lead } from '../lead.js';
import type { Scorer } from '../scorer.js';

export const learnedScorer: Scorer = { ...lead, name: 'learned' };
