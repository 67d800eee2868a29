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

type ByTerm = (facts: Facts) => ArrayLike<number>;

/** Features of a value that each term has: at either end of the phrase, and over its content words. */
export function overWords<Name extends string>(
  name: Name,
  valuesOf: ByTerm,
): Record<`${Name}${'First' | 'Last' | 'Least' | 'Most' | 'Mean'}`, Feature> {
  const spread =
    (pick: (least: number, most: number, mean: number) => number): Feature =>
    (facts) => {
      const values = valuesOf(facts);
      const { terms, content } = facts.document;
      return ({ start, end }) => {
        let least = Infinity;
        let most = 0;
        let sum = 0;
        let count = 0;
        for (let token = start; token < end; token++) {
          if (!content[token]) continue;
          const value = values[terms[token]];
          if (value < least) least = value;
          if (value > most) most = value;
          sum += value;
          count++;
        }
        return pick(least, most, sum / count);
      };
    };
  const at =
    (tokenOf: (row: Row) => number): Feature =>
    (facts) => {
      const values = valuesOf(facts);
      return (row) => values[facts.document.terms[tokenOf(row)]];
    };
  return {
    [`${name}First`]: at(({ start }) => start),
    [`${name}Last`]: at(({ end }) => end - 1),
    [`${name}Least`]: spread((least) => least),
    [`${name}Most`]: spread((_, most) => most),
    [`${name}Mean`]: spread((_, __, mean) => mean),
  } as ReturnType<typeof overWords<Name>>;
}
