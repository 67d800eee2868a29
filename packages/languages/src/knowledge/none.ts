import { WordSet } from '../word-set.js';

export const NONE: ReadonlySet<string> = new WordSet();
