declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** The printable ASCII characters from `#` to `~`. */
const FIRST = 35;
const LEVELS = 92;

/** A table of small whole numbers as text, a character each. Its length must be a power of two. */
export function toByteTable(levels: ArrayLike<number>): string {
  return Array.from(levels, (level) => String.fromCharCode(FIRST + Math.min(Math.max(level, 0), LEVELS - 1))).join('');
}

/** A table's characters as bytes, which are quicker to read at random than a string. */
export function toBytes(table: string): Uint8Array {
  return new TextEncoder().encode(table);
}

export function levelAt(bytes: Uint8Array, hash: number): number {
  return bytes[hash & (bytes.length - 1)] - FIRST;
}

export function isByteTable(value: unknown): value is string {
  return (
    typeof value === 'string' && (value.length & (value.length - 1)) === 0 && value !== '' && !/[^#-~]/.test(value)
  );
}
