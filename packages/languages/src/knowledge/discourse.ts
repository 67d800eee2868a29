import { NONE } from './none.js';

/** How a sentence depends on those around it. */
export interface Discourse {
  /** Words that point to the sentence before when they open one: `he`, `however`. */
  readonly backPointers: ReadonlySet<string>;
}

export const DISCOURSE: Discourse = {
  backPointers: NONE,
};
