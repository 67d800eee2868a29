export { keywordScorer } from './keyword-scorer.js';
export { lead } from './lead.js';
export { learnedScorer } from './learned/scorer.js';
export { lexRank } from './lexrank.js';
export type { Scorer, Scoring, ScoringContext } from './scorer.js';
export type { Sentences } from './sentences.js';
export {
  type Sentence,
  summarize,
  type SummaryLength,
  type SummaryOptions,
  type SummarySettings,
} from './summarize.js';
