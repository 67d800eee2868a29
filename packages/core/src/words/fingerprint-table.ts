import { fingerprint } from '@keygist/tokenizer';

/** A slot holds the two halves of a fingerprint, its entry's number counted from 1, and one more whole number. */
const SLOT = 4;
const halves = new Int32Array(2);

/** The two halves of a string's fingerprint, in an array that the next call overwrites. */
export function fingerprintOf(text: string): Int32Array {
  fingerprint(text, 0, text.length, halves, 0);
  return halves;
}

/** Numbers fingerprints as they are added. It is open-addressed, so a look-up is most often one read from memory. */
export class FingerprintTable {
  size = 0;
  private slots = new Int32Array(SLOT << 12);

  /** The slot that holds the fingerprint, or else the empty one where it belongs. */
  slotOf(low: number, high: number): number {
    const { slots } = this;
    const mask = slots.length - SLOT;
    let slot = (high ^ (high >>> 15)) & mask;
    while ((slots[slot] !== low || slots[slot + 1] !== high) && slots[slot + 2] !== 0) slot = (slot + SLOT) & mask;
    return slot;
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
