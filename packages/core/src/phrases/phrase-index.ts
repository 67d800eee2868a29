import { int32Array } from '../arrays.js';
import type { Document } from '../document/document.js';
import type { Phrases } from './phrases.js';

/** What is kept of each phrase, side by side. */
const Field = { FirstStart: 0, Length: 1, LastStart: 2, Count: 3 } as const;

function doubled(values: Int32Array): Int32Array {
  const larger = int32Array(2 * values.length);
  larger.set(values);
  return larger;
}

/** Gathers ranges of tokens into phrases: ranges with the same terms are one phrase. */
export class PhraseIndex {
  private readonly terms: Int32Array;
  /** An open-addressed table of phrase numbers, counted from 1. */
  private table: Int32Array;
  private phrases: Int32Array;
  private phraseCount = 0;
  /** Each occurrence's first token, then its phrase. */
  private occurrences: Int32Array;
  private occurrenceCount = 0;
  private inReadingOrder = true;

  constructor(document: Document) {
    const room = document.termCount + 8;
    this.terms = document.terms;
    this.table = int32Array(1 << (32 - Math.clz32(room)));
    this.phrases = int32Array(Field.Count * (room >> 1));
    this.occurrences = int32Array(2 * (room >> 1));
  }

  get count(): number {
    return this.phraseCount;
  }

  /** The phrase that the tokens from `start` up to `end` spell, or -1 if none that was added does. */
  find(start: number, end: number): number {
    return this.table[this.slotOf(start, end)] - 1;
  }

  /** Records the tokens from `start` up to `end` as an occurrence, and gives their phrase's number. */
  add(start: number, end: number): number {
    const slot = this.slotOf(start, end);
    const phrase = this.table[slot] === 0 ? this.addPhrase(slot, start, end) : this.table[slot] - 1;
    const last = Field.Count * phrase + Field.LastStart;
    this.inReadingOrder &&= start > this.phrases[last];
    this.phrases[last] = start;
    const at = 2 * this.occurrenceCount++;
    if (at === this.occurrences.length) this.occurrences = doubled(this.occurrences);
    this.occurrences[at] = start;
    this.occurrences[at + 1] = phrase;
    return phrase;
  }

  /** The phrases, under the numbers that `add` gave. An occurrence added twice counts once. */
  toPhrases(): Phrases {
    const { count, phrases, occurrences, occurrenceCount } = this;
    const lengths = int32Array(count);
    const offsets = int32Array(count + 1);
    const starts = int32Array(occurrenceCount);
    for (let at = 0; at < occurrenceCount; at++) offsets[occurrences[2 * at + 1]]++;
    for (let phrase = 0; phrase < count; phrase++) {
      lengths[phrase] = phrases[Field.Count * phrase + Field.Length];
      offsets[phrase + 1] += offsets[phrase];
    }
    for (let at = occurrenceCount - 1; at >= 0; at--) starts[--offsets[occurrences[2 * at + 1]]] = occurrences[2 * at];
    if (!this.inReadingOrder) sortAndMerge(starts, offsets);
    return { count, lengths, starts, offsets };
  }

  private addPhrase(slot: number, start: number, end: number): number {
    const phrase = this.phraseCount++;
    const at = Field.Count * phrase;
    if (at === this.phrases.length) this.phrases = doubled(this.phrases);
    this.phrases[at + Field.FirstStart] = start;
    this.phrases[at + Field.Length] = end - start;
    this.phrases[at + Field.LastStart] = -1;
    this.table[slot] = phrase + 1;
    if (3 * phrase > 2 * this.table.length) this.growTable();
    return phrase;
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
    const { terms, phrases } = this;
    if (phrases[Field.Count * phrase + Field.Length] !== end - start) return false;
    const shift = phrases[Field.Count * phrase + Field.FirstStart] - start;
    for (let token = start; token < end; token++) if (terms[token] !== terms[token + shift]) return false;
    return true;
  }

  private growTable(): void {
    const { phrases } = this;
    this.table = int32Array(4 * this.table.length);
    for (let phrase = 0; phrase < this.phraseCount; phrase++) {
      const start = phrases[Field.Count * phrase + Field.FirstStart];
      this.table[this.slotOf(start, start + phrases[Field.Count * phrase + Field.Length])] = phrase + 1;
    }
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
