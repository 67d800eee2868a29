import { NONE } from './none.js';

/** Which words can name a topic. */
export interface Topics {
  /** Nouns that name no topic when they stand alone, unless a text is full of them: `thing`, `week`. */
  readonly vagueWords: ReadonlySet<string>;
  /** Nouns that say when, as adverbs do, and so are no part of a term: `yesterday`. */
  readonly timeAdverbs: ReadonlySet<string>;
  /** Whether a term may be any run of nouns, adjectives and participles, beyond the shape of a plain noun phrase. */
  readonly freeCompounds: boolean;
  /** Whether a verb names its action with no change of form, and so may be part of a term. */
  readonly verbsInTerms: boolean;
  /** Words that often join the halves of a term, which means the same turned round without them: `of`. */
  readonly termLinks: ReadonlySet<string>;
  /** Words that join the halves of a name only: `for`. */
  readonly nameLinks: ReadonlySet<string>;
  /** Prepositions after which a name is a place's, not a person's: `in`. */
  readonly placeWords: ReadonlySet<string>;
  /** Verbs that are also nouns, each with a particle that changes its meaning, after a hyphen: `top-up`. */
  readonly phrasalVerbs: ReadonlySet<string>;
  /** The pronouns by which authors speak of their work: `we`. */
  readonly authorWords: ReadonlySet<string>;
  /** The pronouns of one person speaking to another: `i`, `you`. */
  readonly speakerWords: ReadonlySet<string>;
}

export const TOPICS: Topics = {
  vagueWords: NONE,
  timeAdverbs: NONE,
  freeCompounds: false,
  verbsInTerms: false,
  termLinks: NONE,
  nameLinks: NONE,
  placeWords: NONE,
  phrasalVerbs: NONE,
  authorWords: NONE,
  speakerWords: NONE,
};
