import { int32Array, type Phrases } from '@keygist/core';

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

  /** The phrase's occurrences that neither lie inside a listed one nor cut across one. */
  countFree(phrase: number): number {
    const { starts, offsets, lengths } = this.phrases;
    let free = 0;
    for (let at = offsets[phrase]; at < offsets[phrase + 1]; at++) {
      const end = starts[at] + lengths[phrase];
      if (!this.reachesOut(starts[at], starts[at], end - 1, end)) free++;
    }
    return free;
  }

  /** The phrase's occurrences whose part, from `from` up to `to`, lies inside no longer listed one. */
  countLoose(phrase: number, from: number, to: number): number {
    const { starts, offsets } = this.phrases;
    let loose = 0;
    for (let at = offsets[phrase]; at < offsets[phrase + 1]; at++) {
      const start = starts[at] + from;
      const end = starts[at] + to;
      if (!this.reachesOut(end - 1, start, start, end)) loose++;
    }
    return loose;
  }

  /** Whether a listed occurrence holds the token `left` and starts before `start`, or holds `right` and ends after `end`. */
  private reachesOut(left: number, start: number, right: number, end: number): boolean {
    return (this.starts[left] > 0 && this.starts[left] <= start) || this.ends[right] > end;
  }
}
