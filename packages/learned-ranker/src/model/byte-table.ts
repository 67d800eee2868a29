declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** Numbers are written as the printable ASCII characters from `#` to `~`. */
const FIRST = 35;
const GREATEST = 91;
const MOST_BITS = 22;

function toText(numbers: readonly number[]): string {
  return numbers.map((number) => String.fromCharCode(FIRST + number)).join('');
}

export function fromText(text: string): Uint8Array {
  return Uint8Array.from(text, (character) => character.charCodeAt(0) - FIRST);
}

/** The least power of two that is over `entries`, or `most`. */
export function tableSize(entries: number, most: number): number {
  return Math.min(2 ** Math.ceil(Math.log2(entries + 1)), most);
}

/**
 * A table of levels from 0 to 91 as text. Its length must be a power of two, and most of it the `usual` level, which is
 * left out. The text gives that power and that level, then the gap before each other entry, then those entries.
 */
export function packTable(table: Uint8Array, usual: number): string {
  const gaps: number[] = [];
  const levels: number[] = [];
  let gap = 0;
  for (const level of table) {
    if (level === usual && gap++ < GREATEST) continue;
    gaps.push(Math.min(gap, GREATEST));
    levels.push(Math.min(level, GREATEST));
    gap = 0;
  }
  return toText([Math.log2(table.length), usual]) + toText(gaps) + toText(levels);
}

export function unpackTable(text: string): Uint8Array {
  const codes = new TextEncoder().encode(text);
  const table = new Uint8Array(2 ** (codes[0] - FIRST)).fill(codes[1] - FIRST);
  const count = (codes.length >> 1) - 1;
  for (let at = 2, slot = -1; at < count + 2; at++) {
    slot += codes[at] - FIRST + 1;
    table[slot] = codes[at + count] - FIRST;
  }
  return table;
}

export function levelAt(table: Uint8Array, hash: number): number {
  return table[hash & (table.length - 1)];
}

export function isPackedTable(value: unknown): value is string {
  if (typeof value !== 'string' || /[^#-~]/.test(value)) return false;
  return value.length % 2 === 0 && value.charCodeAt(0) - FIRST <= MOST_BITS;
}
