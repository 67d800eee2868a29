import { NONE } from './none.js';

/** How a language is written: what tokens, sentences and words need. */
export interface Writing {
  /** The direction of its script, as HTML's `dir` takes it. */
  readonly direction: 'ltr' | 'rtl';
  /** Words whose full stop does not end a sentence, without that stop: `dr`, `e.g`. */
  readonly abbreviations: ReadonlySet<string>;
  /** Abbreviations that often close a sentence too, and do so when a sentence opener follows: `etc`, `inc`. */
  readonly closingAbbreviations: ReadonlySet<string>;
  /** Clitics that an apostrophe joins to the next word, without it: the `l` of `l'économie`. */
  readonly elisions: ReadonlySet<string>;
  /** Marks that end a sentence, beside those that Unicode lists: the `;` of a Greek question. */
  readonly sentenceMarks: string;
  /** Whether an ordinal is a number and a full stop: `3. Mai`. */
  readonly ordinalStops: boolean;
  /** Words before which a number of any length and a full stop is an ordinal: the `zum` of `zum 125. Mal`. */
  readonly ordinalCues: ReadonlySet<string>;
  /** Where a space can end a sentence, as in Thai: the weights of what stands around one, in tenths: `>และ:-30`. */
  readonly spaceWeights: ReadonlySet<string>;
  /** Words that spaces or `Intl.Segmenter` cut into pieces, with `_` between the pieces: `học_sinh`, `优_化`. */
  readonly compounds: ReadonlySet<string>;
  /**
   * Endings, each with a grade from 0 to 9 for how often it ends a base form: `ом:1`. The longest one that a word has
   * counts, and a word with none has 9. A keyword is shown in its best-graded form.
   */
  readonly baseEndings: ReadonlySet<string>;
  /** A form's last two letters, each with the last letters that its base form then cannot have: `ом:ая`. */
  readonly excludedBases: ReadonlySet<string>;
  /** Whether a possessive is `'s`, or an apostrophe after `s`. */
  readonly possessives: boolean;
  /** The locale whose lower case differs from Unicode's default, if there is one: `tr`. */
  readonly casingLocale: string;
  /** Stop words that are too many to list, such as the pieces that Japanese endings are cut into. */
  readonly boundWords: RegExp | undefined;
  /** Matches a token, `+` and the next, where the first is only the stem of a verb or an adjective: `使+われ`. */
  readonly cutStems: RegExp | undefined;
  /** Stop words that are names when written in capitals: the US, vitamin D. */
  readonly acronyms: ReadonlySet<string>;
  /** Stop words that are names when capitalised beside another name: Theresa May. */
  readonly givenNames: ReadonlySet<string>;
  /** Stop words that are always written in capitals: I. */
  readonly capitalStopwords: ReadonlySet<string>;
}

export const WRITING: Writing = {
  direction: 'ltr',
  abbreviations: NONE,
  closingAbbreviations: NONE,
  elisions: NONE,
  sentenceMarks: '',
  ordinalStops: false,
  ordinalCues: NONE,
  spaceWeights: NONE,
  compounds: NONE,
  baseEndings: NONE,
  excludedBases: NONE,
  possessives: false,
  casingLocale: '',
  boundWords: undefined,
  cutStems: undefined,
  acronyms: NONE,
  givenNames: NONE,
  capitalStopwords: NONE,
};
