/** All that keygist knows about one language. Every word in it is lower-case NFC, with a straight apostrophe. */
export interface Language {
  /** ISO 639-1. */
  readonly code: string;
  /** The language's name in English. */
  readonly name: string;
  /** Function words, which never start or end a keyword. */
  readonly stopwords: ReadonlySet<string>;
  /** Words whose full stop does not end a sentence, without that stop: `dr`, `e.g`. */
  readonly abbreviations: ReadonlySet<string>;
  /** Abbreviations that often close a sentence too, and do so when a sentence opener follows: `etc`, `inc`. */
  readonly closingAbbreviations: ReadonlySet<string>;
  /** Clitics that an apostrophe joins to the next word, without it: the `l` of `l'économie`. */
  readonly elisions: ReadonlySet<string>;
  /** The word's stem, which related words share. The word itself where the language has no stemmer. */
  stem(word: string): string;
  /** A key that the word shares only with its own inflections, such as its plural. Never shown. */
  fold(word: string): string;
}
