import { int32Array } from '../arrays.js';
import type { Document } from '../document/document.js';
import type { Phrases } from './phrases.js';

/** Gathers ranges of tokens into phrases: ranges with the same terms are one phrase. */
export class PhraseIndex {
  private readonly terms: Int32Array;
  /** An open-addressed table of phrase numbers, counted from 1. */
  private table: Int32Array;
  private readonly firstStarts: number[] = [];
  private readonly lengths: number[] = [];
  private readonly occurrenceStarts: number[] = [];
  private readonly occurrencePhrases: number[] = [];
  private inReadingOrder = true;
  private readonly lastStarts: number[] = [];

  constructor(document: Document) {
    this.terms = document.terms;
    this.table = int32Array(1 << (32 - Math.clz32(document.termCount + 8)));
  }

  get count(): number {
    return this.lengths.length;
  }

  /** The phrase that the tokens from `start` up to `end` spell, or -1 if none that was added does. */
  find(start: number, end: number): number {
    return this.table[this.slotOf(start, end)] - 1;
  }

  /** Records the tokens from `start` up to `end` as an occurrence, and gives their phrase's number. */
  add(start: number, end: number): number {
    const slot = this.slotOf(start, end);
    let phrase = this.table[slot] - 1;
    if (phrase < 0) {
      phrase = this.lengths.push(end - start) - 1;
      this.firstStarts.push(start);
      this.lastStarts.push(start);
      this.table[slot] = phrase + 1;
      if (3 * phrase > 2 * this.table.length) this.grow();
    } else {
      if (start <= this.lastStarts[phrase]) this.inReadingOrder = false;
      this.lastStarts[phrase] = start;
    }
    this.occurrenceStarts.push(start);
    this.occurrencePhrases.push(phrase);
    return phrase;
  }

  /** The phrases, under the numbers that `add` gave. An occurrence added twice counts once. */
  toPhrases(): Phrases {
    const { count, occurrenceStarts, occurrencePhrases } = this;
    const lengths = int32Array(count);
    const offsets = int32Array(count + 1);
    const starts = int32Array(occurrenceStarts.length);
    for (const phrase of occurrencePhrases) offsets[phrase]++;
    for (let phrase = 0; phrase < count; phrase++) {
      lengths[phrase] = this.lengths[phrase];
      offsets[phrase + 1] += offsets[phrase];
    }
    for (let at = starts.length - 1; at >= 0; at--) starts[--offsets[occurrencePhrases[at]]] = occurrenceStarts[at];
    if (!this.inReadingOrder) sortAndMerge(starts, offsets);
    return { count, lengths, starts, offsets };
  }

  private slotOf(start: number, end: number): number {
    const { terms, table } = this;
    const mask = table.length - 1;
    let hash = 0;
    for (let token = start; token < end; token++) hash = Math.imul(hash + terms[token] + 1, 0x9e3779b1) ^ (hash >>> 13);
    let slot = (hash ^ (hash >>> 16)) & mask;
    while (table[slot] !== 0 && !this.spells(table[slot] - 1, start, end)) slot = (slot + 1) & mask;
    return slot;
  }

  private spells(phrase: number, start: number, end: number): boolean {
    if (this.lengths[phrase] !== end - start) return false;
    const shift = this.firstStarts[phrase] - start;
    for (let token = start; token < end; token++) if (this.terms[token] !== this.terms[token + shift]) return false;
    return true;
  }

  private grow(): void {
    this.table = int32Array(4 * this.table.length);
    this.firstStarts.forEach((start, phrase) => {
      this.table[this.slotOf(start, start + this.lengths[phrase])] = phrase + 1;
    });
  }
}

const SHORT_LIST = 16;

function sortRange(values: Int32Array, from: number, to: number): void {
  if (to - from > SHORT_LIST) values.subarray(from, to).sort();
  for (let next = from + 1; next < to; next++) {
    const value = values[next];
    let at = next;
    for (; at > from && values[at - 1] > value; at--) values[at] = values[at - 1];
    values[at] = value;
  }
}

function sortAndMerge(starts: Int32Array, offsets: Int32Array): void {
  let kept = 0;
  for (let phrase = 0, from = 0; phrase < offsets.length - 1; phrase++) {
    const to = offsets[phrase + 1];
    sortRange(starts, from, to);
    for (let last = -1; from < to; from++) if (starts[from] !== last) last = starts[kept++] = starts[from];
    offsets[phrase + 1] = kept;
  }
}
