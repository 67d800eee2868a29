export {
  defineExtractor,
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
export { defineLanguage } from '@keygist/languages';
export { parseModel, type RankerModel, serializeModel, type TrainingRecord } from '@keygist/learned-ranker';
export type { Sentence, SourcedSentence } from '@keygist/summarizer';
export {
  collect,
  Collection,
  type CollectionRecord,
  type GroupTopics,
  keywordsOfEach,
  summarizeEach,
  type Topic,
  type TopicOptions,
  topics,
} from './collection.js';
export { type GroupSummary, summarizeGroups } from './collection-groups.js';
export { explain, type KeywordOptions, keywords } from './keywords.js';
export { languageCodes } from './languages.js';
export { extractors, type KeywordMethod } from './methods.js';
export { analyze, detectLanguage, taggerNames } from './names.js';
export { summarize, type SummaryMethod, summaryMethods, type SummaryOptions } from './summarize.js';
export { type NamedSource, summarizeTogether } from './together.js';
export { trainKeywords, type TrainKeywordsOptions } from './train.js';
