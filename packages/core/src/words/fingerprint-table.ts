import { fingerprint } from '@keygist/tokenizer';

/** A slot holds the two halves of a fingerprint, its entry's number counted from 1, and one more whole number. */
const SLOT = 4;
const halves = new Int32Array(2);

/** The two halves of a string's fingerprint, in an array that the next call overwrites. */
export function fingerprintOf(text: string): Int32Array {
  fingerprint(text, 0, text.length, halves, 0);
  return halves;
}

function homeOf(high: number, mask: number): number {
  return (high ^ (high >>> 15)) & mask;
}

/** Numbers fingerprints as they are added. It is open-addressed, so a look-up is most often one read from memory. */
export class FingerprintTable {
  size = 0;
  private slots = new Int32Array(SLOT << 12);

  /** The slot that holds the fingerprint, or else the empty one where it belongs. */
  slotOf(low: number, high: number): number {
    const { slots } = this;
    const mask = slots.length - SLOT;
    let slot = homeOf(high, mask);
    while ((slots[slot] !== low || slots[slot + 1] !== high) && slots[slot + 2] !== 0) slot = (slot + SLOT) & mask;
    return slot;
  }

  /**
   * Writes the slots of the fingerprints from `from` up to `to`, or -1 for any that is not in the first slot tried, where
   * most are. The loop has no branch, so its reads wait for memory together.
   */
  findAtHome(fingerprints: Int32Array, from: number, to: number, out: Int32Array): void {
    const { slots } = this;
    const mask = slots.length - SLOT;
    for (let at = from; at < to; at++) {
      const high = fingerprints[2 * at + 1];
      const slot = homeOf(high, mask);
      const unlike = (slots[slot] ^ fingerprints[2 * at]) | (slots[slot + 1] ^ high);
      out[at] = slot | ((unlike | -unlike | (slots[slot + 2] - 1)) >> 31);
    }
  }

  /** The number of the slot's entry, or -1 if it is empty. */
  numberAt(slot: number): number {
    return this.slots[slot + 2] - 1;
  }

  extraAt(slot: number): number {
    return this.slots[slot + 3];
  }

  /** Gives a new fingerprint the next number, and returns its slot. */
  add(low: number, high: number, extra: number): number {
    const { slots } = this;
    if (2 * SLOT * ++this.size > slots.length) {
      this.slots = new Int32Array(2 * slots.length);
      for (let slot = 0; slot < slots.length; slot += SLOT) {
        if (slots[slot + 2] !== 0) this.fill(slots[slot], slots[slot + 1], slots[slot + 2], slots[slot + 3]);
      }
    }
    return this.fill(low, high, this.size, extra);
  }

  private fill(low: number, high: number, number: number, extra: number): number {
    const slot = this.slotOf(low, high);
    this.slots[slot] = low;
    this.slots[slot + 1] = high;
    this.slots[slot + 2] = number;
    this.slots[slot + 3] = extra;
    return slot;
  }
}
