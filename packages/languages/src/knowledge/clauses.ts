import { NONE } from './none.js';

/** The small words of a short clause, such as a complaint: "can't log in", "fee for a transfer". */
export interface Clauses {
  /** Words that complete the verb before them: the `in` of `log in`. */
  readonly verbParticles: ReadonlySet<string>;
  /** Words that may stand between a verb or a preposition and its noun: `a`, `my`. */
  readonly nounMarkers: ReadonlySet<string>;
  /** Verbs that say next to nothing without an object: `make`, `need`. */
  readonly lightVerbs: ReadonlySet<string>;
  /** Stop words that change what a verb or an adjective says: charged `twice`, `too` small. */
  readonly degreeWords: ReadonlySet<string>;
}

export const CLAUSES: Clauses = {
  verbParticles: NONE,
  nounMarkers: NONE,
  lightVerbs: NONE,
  degreeWords: NONE,
};
