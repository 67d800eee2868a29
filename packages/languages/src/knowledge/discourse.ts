import { NONE } from './none.js';

/**
 * What a sentence does, and how it depends on those around it. An opening of up to four words is written with `_` for
 * each space: `as_a_result`. The patterns are tried on a sentence in lower case.
 */
export interface Discourse {
  /** Openings that stand for something named earlier: `he`, `their`, `the_latter`. They bring that sentence along. */
  readonly backPointers: ReadonlySet<string>;
  /** Openings that tie a sentence to the one before, and make it wait for that one: `but`, `for_example`. */
  readonly connectives: ReadonlySet<string>;
  /** Words that act as connectives, and point back even further into a sentence, unless a noun follows: `this`, `these`. */
  readonly demonstratives: ReadonlySet<string>;
  /** Openings that only seem to point back: "This paper", "It is clear that". */
  readonly falsePointers: RegExp | undefined;
  /** Words that deny: `not`, `never`, `isn't`. */
  readonly negations: ReadonlySet<string>;
  /** Other stop words that a statement's meaning turns on: `before` and `after`, `more` and `less`. */
  readonly contrasts: ReadonlySet<string>;
  /** Sounds with which a speaker plays for time: `uh`. */
  readonly hesitations: ReadonlySet<string>;
  /** Words with which a speaker pads a sentence: "you know". It has the `g` flag. */
  readonly padding: RegExp | undefined;
  /** Words that show a spoken sentence to be a clause: a subject pronoun, an auxiliary or a past tense. */
  readonly clauseSigns: RegExp | undefined;
  /** Sentences that greet, thank, take leave, steer a meeting or send the reader elsewhere. */
  readonly courtesies: RegExp | undefined;
  /** Words that show a text to be a report: "said". This and the next are tried on text as it is written. */
  readonly reportedSpeech: RegExp | undefined;
  /** Sentences that, in a report, describe a picture: "Ann Lee, left, greets the mayor." */
  readonly scenes: RegExp | undefined;
}

export const DISCOURSE: Discourse = {
  backPointers: NONE,
  connectives: NONE,
  demonstratives: NONE,
  falsePointers: undefined,
  negations: NONE,
  contrasts: NONE,
  hesitations: NONE,
  padding: undefined,
  clauseSigns: undefined,
  courtesies: undefined,
  reportedSpeech: undefined,
  scenes: undefined,
};
