/** What keygist's own packages share. It may change in any release. */
export { grown, uint8Array, pooled, recycled } from './arrays.js';
export { MAX_DOCUMENT_LENGTH, textsOf } from './document/analyze.js';
export { cutPrefixes } from './document/clitics.js';
export {
  continues,
  isDocument,
  isWord,
  kindOf,
  pooledFor,
  recycledFor,
  spanOf,
  withContent,
} from './document/document.js';
export { perToken, stemmerOf, remember } from './document/memo.js';
export { isWordList, perList } from './document/word-lists.js';
export { optionError } from './errors.js';
export { Coverage } from './extraction/coverage.js';
export { isExtractor } from './extraction/extractor.js';
export { focusSentences, markFocus } from './extraction/focus.js';
export { textOf, toKeyword } from './extraction/keywords.js';
export {
  departureOf,
  forAnyLength,
  LITERAL_RULE,
  weighForLength,
  weighSentencesForLength,
} from './extraction/length.js';
export { EXTRACTOR_RULES, METHOD_RULES } from './extraction/options.js';
export { Ranking } from './extraction/ranking.js';
export { areScores } from './extraction/scores.js';
export { countKept } from './extraction/thresholds.js';
export { scoreByDegreeOverFrequency } from './phrases/candidates.js';
export { withoutGeneralAdjectives } from './phrases/general-adjectives.js';
export { findPhrases, pickPhrases, pickScored, findPhrasesOrAll } from './phrases/phrases.js';
export { checkOptions, checkOptionsObject, numberBetween, objectWith, type Rules } from './rules.js';
export { copyOf } from './strings.js';
export { tagOfNonWord } from './tagging/penn.js';
export { endsRun, forEachNounPhrasePart, Role, rolesOf } from './tagging/shape.js';
export { chooseTagger, isNoun, isNounOrAdjective, tagAlike } from './tagging/tagger.js';
export { gradesBelowBase } from './words/base-forms.js';
export { documentFrequencies } from './words/document-frequency.js';
export { FingerprintTable } from './words/fingerprint-table.js';
export { Casing, toLower } from './words/word.js';
export { WordSet } from '@keygist/languages/word-set';
export { Flag, Kind } from '@keygist/tokenizer';
