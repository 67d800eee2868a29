import type { Facts } from './facts.js';
import { TALLIES } from './surroundings.js';

/** A shortlisted phrase: its place in the shortlist, its number, and the tokens of its first occurrence. */
export interface Row {
  readonly row: number;
  readonly phrase: number;
  readonly start: number;
  readonly end: number;
  readonly frequency: number;
}

/** Prepares what it needs of a document, then gives one value for each row. */
export type Feature = (facts: Facts) => (row: Row) => number;

export const tally =
  (kind: number): Feature =>
  ({ tallies }) =>
  ({ row }) =>
    tallies[row * TALLIES + kind];

export const share =
  (kind: number): Feature =>
  ({ tallies }) =>
  ({ row, frequency }) =>
    tallies[row * TALLIES + kind] / frequency;

export const ofDocument =
  (measure: (facts: Facts) => number): Feature =>
  (facts) => {
    const value = measure(facts);
    return () => value;
  };

/** A value that each term of the document has. */
type ByTerm = (facts: Facts) => ArrayLike<number>;

export const ofFirstWord =
  (valuesOf: ByTerm): Feature =>
  (facts) => {
    const values = valuesOf(facts);
    return ({ start }) => values[facts.document.terms[start]];
  };

export const ofLastWord =
  (valuesOf: ByTerm): Feature =>
  (facts) => {
    const values = valuesOf(facts);
    return ({ end }) => values[facts.document.terms[end - 1]];
  };

/** The least value among the phrase's content words or, with a `sign` of -1, the greatest. */
export const ofLeastWord =
  (valuesOf: ByTerm, sign = 1): Feature =>
  (facts) => {
    const values = valuesOf(facts);
    const { terms, content } = facts.document;
    return ({ start, end }) => {
      let least = Infinity;
      for (let token = start; token < end; token++) {
        if (content[token] && sign * values[terms[token]] < least) least = sign * values[terms[token]];
      }
      return sign * least;
    };
  };
