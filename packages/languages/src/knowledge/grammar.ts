import { NONE } from './none.js';

/** How a language builds a noun phrase. */
export interface Grammar {
  /** Adjectives that judge or count a thing and do not say what kind it is: `significant`. */
  readonly generalAdjectives: ReadonlySet<string>;
}

export const GRAMMAR: Grammar = {
  generalAdjectives: NONE,
};
