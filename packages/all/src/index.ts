export {
  type Document,
  type Extractor,
  type Input,
  isKeygistError,
  KeygistError,
  type Keyword,
  type Language,
  type Span,
  type Tagger,
} from '@keygist/core';
export { isExtractor } from '@keygist/core/internal';
export type { ExplainedPhrase, Explanation, Vote } from '@keygist/ensemble';
export { parseModel, type RankerModel, serializeModel, type TrainingRecord } from '@keygist/learned-ranker';
export type { Sentence } from '@keygist/summarizer';
export { explain, type KeywordOptions, keywords } from './keywords.js';
export { languageCodes } from './languages.js';
export { extractors } from './methods.js';
export { analyze, detectLanguage, taggerNames } from './names.js';
export { summarize, summaryMethods, type SummaryOptions } from './summarize.js';
export { trainKeywords, type TrainKeywordsOptions } from './train.js';
