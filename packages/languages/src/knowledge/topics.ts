import { NONE } from './none.js';

/** Which words can name a topic. */
export interface Topics {
  /** Nouns that name no topic when they stand alone, unless a text is full of them: `thing`, `week`. */
  readonly vagueWords: ReadonlySet<string>;
  /** Words that often join the halves of a term, which means the same turned round without them: `of`. */
  readonly termLinks: ReadonlySet<string>;
  /** Words that join the halves of a name only: `for`. */
  readonly nameLinks: ReadonlySet<string>;
  /** Articles that may follow such a link: `the`. */
  readonly linkArticles: ReadonlySet<string>;
  /** Verbs that are also nouns, each with a particle that changes its meaning, after a hyphen: `top-up`. */
  readonly phrasalVerbs: ReadonlySet<string>;
  /** The pronouns by which authors speak of their work: `we`. */
  readonly authorWords: ReadonlySet<string>;
}

export const TOPICS: Topics = {
  vagueWords: NONE,
  termLinks: NONE,
  nameLinks: NONE,
  linkArticles: NONE,
  phrasalVerbs: NONE,
  authorWords: NONE,
};
