import { frequencyOf, int32Array, type Phrases } from '@keygist/core';

const LEAST_FREE = 0.2;

/** The stretches of a document that the listed phrases take up. */
export class Cover {
  private readonly phrases: Phrases;
  /** For each token: how far a listed occurrence that covers it reaches each way. The start counts from 1. */
  private readonly starts: Int32Array;
  private readonly ends: Int32Array;

  constructor(phrases: Phrases, tokens: number) {
    this.phrases = phrases;
    this.starts = int32Array(tokens);
    this.ends = int32Array(tokens);
  }

  add(phrase: number): void {
    const { starts, offsets, lengths } = this.phrases;
    for (let at = offsets[phrase]; at < offsets[phrase + 1]; at++) {
      const start = starts[at];
      const end = start + lengths[phrase];
      for (let token = start; token < end; token++) {
        this.starts[token] = Math.min(this.starts[token] || end, start + 1);
        this.ends[token] = Math.max(this.ends[token], end);
      }
    }
  }

  /** Whether nearly all of the phrase's occurrences lie inside a listed one, or cut across one. */
  hides(phrase: number): boolean {
    let free = 0;
    const { starts, offsets, lengths } = this.phrases;
    for (let at = offsets[phrase]; at < offsets[phrase + 1]; at++) {
      const start = starts[at];
      const end = start + lengths[phrase];
      const reachesLeft = this.starts[start] > 0 && this.starts[start] <= start;
      if (!reachesLeft && this.ends[end - 1] <= end) free++;
    }
    return free < LEAST_FREE * frequencyOf(this.phrases, phrase);
  }
}
