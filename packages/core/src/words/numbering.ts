import { grown } from '../arrays.js';
import { fingerprintOf, FingerprintTable } from './fingerprint-table.js';

/** Gives strings lasting ids, and turns one document's ids into small numbers without a map or a table to clear. */
export class Numbering {
  private readonly table = new FingerprintTable();
  /** For each id, a running number that it was given in the last document to hold it. */
  private lastNumbers: Int32Array = new Int32Array(1 << 11);
  private next = 1;

  idOf(text: string): number {
    const { table, lastNumbers } = this;
    const halves = fingerprintOf(text);
    const known = table.numberAt(table.slotOf(halves[0], halves[1]));
    if (known >= 0) return known;
    const id = table.numberAt(table.add(halves[0], halves[1], 0));
    if (id === lastNumbers.length) this.lastNumbers = grown(lastNumbers, 2 * id);
    return id;
  }

  /** Numbers the ids in place, from 0 and as they first appear, and gives the count of distinct ones. */
  renumber(ids: Int32Array): number {
    const { lastNumbers } = this;
    if (this.next > 2 ** 29) {
      lastNumbers.fill(0);
      this.next = 1;
    }
    const first = this.next;
    let next = first;
    for (let at = 0; at < ids.length; at++) {
      const known = lastNumbers[ids[at]];
      // All ones for an id that is new to this document. A branch here would be mispredicted half the time.
      const fresh = (known - first) >> 31;
      const number = (next & fresh) | (known & ~fresh);
      lastNumbers[ids[at]] = number;
      ids[at] = number - first;
      next -= fresh;
    }
    this.next = next;
    return next - first;
  }
}
