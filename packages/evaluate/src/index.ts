export {
  evaluateKeywords,
  type KeyphraseRecord,
  type KeywordMethod,
  type KeywordScores,
  stemmedLabels,
} from './keywords.js';
export { accuracy, type Accuracy } from './measures.js';
export {
  evaluateSummaries,
  type SummaryMethod,
  type SummaryRecord,
  type SummaryScoreOptions,
  type SummaryScores,
} from './summaries.js';
