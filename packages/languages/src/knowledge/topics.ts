import { NONE } from './none.js';

/** Which words can name a topic. */
export interface Topics {
  /** Nouns that name no topic when they stand alone: dates, and the fillers of speech. */
  readonly vagueWords: ReadonlySet<string>;
}

export const TOPICS: Topics = {
  vagueWords: NONE,
};
