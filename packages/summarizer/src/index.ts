export { keywordScorer } from './keyword-scorer.js';
export { lead } from './lead.js';
export { learnedScorer } from './learned/scorer.js';
export type { SummaryLength } from './length.js';
export { lexRank } from './lexrank.js';
export type { Scorer, Scoring, ScoringContext } from './scorer.js';
export type { Sentences } from './sentences.js';
export { type Sentence, summarize, type SummaryOptions, type SummarySettings } from './summarize.js';
export { type Source, type SourcedSentence, summarizeTogether } from './together/summarize-together.js';
