import type { Language } from '@keygist/languages';
import { numberBetween, objectWith, type Rule, type Rules, wholeNumber } from '../rules.js';
import { isStopwords, type Stopwords } from '../document/stopwords.js';
import type { Tagger } from '../tagging/tagger.js';
import { THRESHOLD_RULE, type Threshold } from './thresholds.js';
import { isWordList, type WordList } from '../document/word-lists.js';

export interface DocumentOptions {
  /** An object imported from `@keygist/languages`. English by default. */
  readonly language?: Language;
  /** A list that replaces the language's own, or `{ replace, add, remove }`. */
  readonly stopwords?: Stopwords;
}

/** What extractors and summarizers share. */
export interface MethodOptions extends DocumentOptions {
  readonly tagger?: Tagger;
  /** Words or phrases that pull the results toward a topic. */
  readonly focus?: string | WordList;
  /** From 0 to 1: how much a result loses for repeating the words of better ones. */
  readonly diversity?: number;
}

export interface ExtractorOptions extends MethodOptions {
  /** Up to this many keywords, in place of the method's own threshold. */
  readonly top?: number;
  readonly threshold?: Threshold;
  /** Phrases never to return, in any of their variants. */
  readonly exclude?: WordList;
  readonly minWords?: number;
  readonly maxWords?: number;
}

const STRINGS: Rule = { expects: 'an array of strings', accepts: isWordList };

export const DOCUMENT_RULES: Rules = {
  language: objectWith('fold', "a language object, such as french from '@keygist/languages/fr'"),
  stopwords: { expects: 'an array of strings, or { replace, add, remove } with such arrays', accepts: isStopwords },
};

export const METHOD_RULES: Rules = {
  ...DOCUMENT_RULES,
  tagger: objectWith('tag', "a tagger object, such as enPosTagger from '@keygist/tagger-en-pos'"),
  focus: {
    expects: 'a string or an array of strings',
    accepts: (value) => typeof value === 'string' || isWordList(value),
  },
  diversity: numberBetween(0, 1),
};

export const EXTRACTOR_RULES: Rules = {
  top: wholeNumber(1),
  threshold: THRESHOLD_RULE,
  exclude: STRINGS,
  minWords: wholeNumber(1),
  maxWords: wholeNumber(1),
  ...METHOD_RULES,
};
