export type { Language } from '@keygist/languages';
export { Flag, Kind } from '@keygist/tokenizer';
export { analyze, MAX_DOCUMENT_LENGTH, textsOf } from './analyze.js';
export { float64Array, int32Array, uint8Array } from './arrays.js';
export {
  endsRun,
  markByTag,
  nounPhrases,
  phrasesBetweenStopWords,
  runsOf,
  scoreByDegreeOverFrequency,
} from './candidates.js';
export { Coverage } from './coverage.js';
export {
  continues,
  type Document,
  type Input,
  isDocument,
  isWord,
  kindOf,
  type Span,
  type TitledText,
  withContent,
} from './document.js';
export { isKeygistError, KeygistError } from './errors.js';
export {
  type Candidates,
  defineExtractor,
  type Extractor,
  type ExtractorDefinition,
  isExtractor,
} from './extractor.js';
export { filterPhrases } from './filters.js';
export { focusSentences } from './focus.js';
export { type Keyword, textOf, toKeyword } from './keywords.js';
export { perWord, sentencesOf, stemmerOf, type Stems, stemsOf } from './memo.js';
export { type DocumentOptions, type ExtractorOptions, METHOD_RULES, type MethodOptions } from './options.js';
export { PhraseIndex } from './phrase-index.js';
export {
  findPhrases,
  firstStart,
  frequencyOf,
  occurrencesOf,
  type Phrases,
  pickPhrases,
  pickScored,
  type ScoredPhrases,
  scorePhrases,
  sumTermScores,
} from './phrases.js';
export { Ranking } from './ranking.js';
export {
  checkOptions,
  checkOptionsObject,
  numberBetween,
  objectWith,
  oneOf,
  type Rule,
  type Rules,
  wholeNumber,
} from './rules.js';
export type { StopwordChanges, Stopwords } from './stopwords.js';
export { chooseTagger, isNoun, isNounOrAdjective, Tag, type Tagger, tagsOf } from './tagger.js';
export { countKept, type Threshold } from './thresholds.js';
export type { WordList } from './word-lists.js';
export { Casing, type Word } from './word.js';
export { scoresByTerm, type WordGraph, wordGraph } from './word-graph.js';
export { pennTagger, tagOfNonWord, tagOfPenn } from './penn.js';
export { findPhrasesOrAll, narrowPhrases } from './narrow-phrases.js';
export { withoutGeneralAdjectives } from './general-adjectives.js';
export { areScores } from './scores.js';
