export type { Language } from '@keygist/languages';
export { float64Array, int32Array } from './arrays.js';
export { analyze } from './document/analyze.js';
export type { Document, Input, Span, TitledText } from './document/document.js';
export { perWord, sentencesOf, type Stems, stemsOf } from './document/memo.js';
export type { StopwordChanges, Stopwords } from './document/stopwords.js';
export type { WordList } from './document/word-lists.js';
export { isKeygistError, KeygistError } from './errors.js';
export { type Candidates, defineExtractor, type Extractor, type ExtractorDefinition } from './extraction/extractor.js';
export type { Keyword } from './extraction/keywords.js';
export type { LengthOptions } from './extraction/length.js';
export type { DocumentOptions, ExtractorOptions, MethodOptions } from './extraction/options.js';
export type { Selection } from './extraction/selection.js';
export type { Threshold } from './extraction/thresholds.js';
export { markByTag, nounPhrases, phrasesBetweenStopWords, runsOf } from './phrases/candidates.js';
export { PhraseIndex } from './phrases/phrase-index.js';
export {
  firstStart,
  frequencyOf,
  occurrencesOf,
  type Phrases,
  type ScoredPhrases,
  scorePhrases,
  sumTermScores,
  narrowPhrases,
} from './phrases/phrases.js';
export { scoresByTerm, type WordGraph, wordGraph } from './phrases/word-graph.js';
export { oneOf, type Rule, wholeNumber } from './rules.js';
export { pennTagger, tagOfPenn } from './tagging/penn.js';
export { Tag, type Tagger, tagsOf } from './tagging/tagger.js';
export type { Word } from './words/word.js';
