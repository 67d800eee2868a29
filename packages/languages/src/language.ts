import type { Knowledge } from './knowledge/index.js';

/** All that keygist knows about one language. Every word in it is lower-case NFC, with a straight apostrophe. */
export interface Language extends Knowledge {
  /** ISO 639-1. */
  readonly code: string;
  /** The language's name in English. */
  readonly name: string;
  /** Function words, which never start or end a keyword. */
  readonly stopwords: ReadonlySet<string>;
  /** The word's stem, which related words share. The word itself where the language has no stemmer. */
  stem(word: string): string;
  /** A key that the word shares only with its own inflections, such as its plural. Never shown. */
  fold(word: string): string;
}
