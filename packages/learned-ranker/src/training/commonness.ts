import type { Document } from '@keygist/core';
import { toByteTable } from '../byte-table.js';
import { LEVELS_PER_DOUBLING, traitsByToken } from '../word-traits.js';

/** Counts, for each hashed stem, the documents that hold it. */
export class DocumentFrequencies {
  private readonly counts: Int32Array;

  constructor(size: number) {
    this.counts = new Int32Array(size);
  }

  add(document: Document): void {
    const mask = this.counts.length - 1;
    for (const slot of new Set(traitsByToken(document).map(({ stem }) => stem & mask))) this.counts[slot]++;
  }

  /** What a counted document would read from the table had it not been counted, as a new document will not have been. */
  withoutOwn(stem: number): number {
    return levelOf(this.counts[stem & (this.counts.length - 1)] - 1) / LEVELS_PER_DOUBLING;
  }

  toTable(): string {
    return toByteTable(this.counts.map(levelOf));
  }
}

function levelOf(count: number): number {
  return Math.round(LEVELS_PER_DOUBLING * Math.log2(1 + count));
}
