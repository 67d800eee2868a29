import type { Document } from '@keygist/core';
import { documentFrequencies } from '@keygist/core/internal';
import { toByteTable } from '../model/byte-table.js';
import { LEVELS_PER_DOUBLING, traitsByToken } from '../model/word-traits.js';

export interface Commonness {
  readonly table: string;
  /** What a counted document would read from the table had it not been counted, as a new document will not have been. */
  withoutOwn(stem: number): number;
}

function levelOf(count: number): number {
  return Math.round(LEVELS_PER_DOUBLING * Math.log2(1 + count));
}

/** How many of the documents hold each stem, by hash, in a table of `size` entries. */
export function measureCommonness(documents: readonly Document[], size: number): Commonness {
  function* slots(): Generator<number[]> {
    for (const document of documents) yield traitsByToken(document).map(({ stem }) => stem & (size - 1));
  }
  const counts = new Int32Array(size);
  documentFrequencies<number>(slots()).forEach((count, slot) => (counts[slot] = count));
  return {
    table: toByteTable(counts.map(levelOf)),
    withoutOwn: (stem) => levelOf(counts[stem & (size - 1)] - 1) / LEVELS_PER_DOUBLING,
  };
}
