import { NONE } from './none.js';

/** How a language builds a noun phrase. The defaults give any number of adjectives and then one or more nouns. */
export interface Grammar {
  /** Whether an adjective may stand before its noun: `solar energy`. */
  readonly adjectivesBefore: boolean;
  /** Whether an adjective may stand after its noun: `énergie solaire`. */
  readonly adjectivesAfter: boolean;
  /** Whether an adjective may stand between two nouns, as that of a genitive does: `развитие малого бизнеса`. */
  readonly adjectivesBetween: boolean;
  /** Whether a participle may stand as an adjective does, where the text repeats the pair: `réalité augmentée`. */
  readonly participles: boolean;
  /** Whether a bare verb may stand as a noun does, where the text repeats it with the next word: `宿泊施設`. */
  readonly verbalNouns: boolean;
  /** Verbs that make a verb of the noun before them: the `کرد` of `اجرا کرد`. */
  readonly verbMakers: RegExp | undefined;
  /** Whether a common noun may follow a noun in one phrase. It may not where compounds are written as one word. */
  readonly nounsInARow: boolean;
  /** Words whose form shows that they do not depend on the noun before them, such as those not in the genitive. */
  readonly phraseOpeners: RegExp | undefined;
  /** Nouns whose form shows that the next word is no part of their phrase. */
  readonly phraseClosers: RegExp | undefined;
  /** Stop words that are part of a term where the text repeats them with the next word: the `可` of `可持续发展`. */
  readonly termPrefixes: ReadonlySet<string>;
  /** Words that join two noun phrases into one term: the `de` of `pomme de terre`. */
  readonly links: ReadonlySet<string>;
  /** Words that join two noun phrases, but less often into a term: the `du` of `prix du pain`. */
  readonly looseLinks: ReadonlySet<string>;
  /** Articles that may follow a link, and make it loose: the `l'` of `droits de l'homme`. */
  readonly linkArticles: ReadonlySet<string>;
  /** Adjectives that judge or count a thing and do not say what kind it is: `significant`. */
  readonly generalAdjectives: ReadonlySet<string>;
}

export const GRAMMAR: Grammar = {
  adjectivesBefore: true,
  adjectivesAfter: false,
  adjectivesBetween: false,
  participles: false,
  verbalNouns: false,
  verbMakers: undefined,
  nounsInARow: true,
  phraseOpeners: undefined,
  phraseClosers: undefined,
  termPrefixes: NONE,
  links: NONE,
  looseLinks: NONE,
  linkArticles: NONE,
  generalAdjectives: NONE,
};
