declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** A table's values are the printable characters from this one on. */
export const FIRST_CODE = 35;
export const KEY_BYTES = 2;
/** The key of an empty slot: two spaces. */
const EMPTY = 0x2020;

export interface Layout {
  readonly valueBytes: number;
  /** How many slots, from a hash's home on, may hold its value. */
  readonly reach: number;
}

/** The two printable characters by which a slot knows its hash. They come from other bits than its home does. */
export function keyOf(hash: number): number {
  return (hash & 0x3f) + ((hash & 0xfc0) << 2) + FIRST_CODE * 0x101;
}

export function homeOf(hash: number, homes: number): number {
  return (hash * homes * 2 ** -30) | 0;
}

function onesIfSame(key: number, other: number): number {
  return ((key ^ other) - 1) >> 31;
}

/** An open-addressed hash table written as ASCII text, so that there is nothing to parse before it is searched. */
export class Table {
  readonly bytes: DataView;
  private readonly width: number;
  private readonly homes: number;
  private readonly reach: number;

  constructor(text: string, { valueBytes, reach }: Layout) {
    const { buffer, byteOffset } = new TextEncoder().encode(text);
    this.bytes = new DataView(buffer, byteOffset, text.length);
    this.width = KEY_BYTES + valueBytes;
    this.homes = (text.length / this.width - reach) | 0;
    this.reach = reach;
  }

  /** The offset in `bytes` of the hash's value, or 0 without one. */
  find(hash: number): number {
    const { bytes, width } = this;
    const key = keyOf(hash);
    let offset = homeOf(hash, this.homes) * width;
    for (let left = this.reach; left > 0; left--, offset += width) {
      const found = bytes.getUint16(offset, true);
      if (found === key) return offset + KEY_BYTES;
      if (found === EMPTY) break;
    }
    return 0;
  }

  /**
   * For a table whose reach is two: writes the offsets of the hashes that have a value, and gives their count. Whether
   * one has is a toss-up, so no branch depends on it.
   */
  findAll(hashes: Int32Array, offsets: Int32Array): number {
    const { bytes, width, homes } = this;
    let count = 0;
    for (let at = 0; at < hashes.length; at++) {
      const key = keyOf(hashes[at]);
      const offset = Math.imul(homeOf(hashes[at], homes), width);
      const first = bytes.getUint16(offset, true);
      const atHome = onesIfSame(first, key);
      const next = onesIfSame(bytes.getUint16(offset + width, true), key) & ~onesIfSame(first, EMPTY);
      offsets[count] = offset + KEY_BYTES + (width & ~atHome);
      count -= atHome | next;
    }
    return count;
  }
}
