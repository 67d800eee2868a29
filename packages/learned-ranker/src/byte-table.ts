/** The printable ASCII characters from `#` to `~`. */
const FIRST = 35;
export const LEVELS = 92;

/**
 * A table of small whole numbers, a character each, with a length that is a power of two. It is read where it lies, so
 * a model needs no decoding when it loads.
 */
export function toByteTable(levels: ArrayLike<number>): string {
  return Array.from(levels, (level) => String.fromCharCode(FIRST + Math.min(Math.max(level, 0), LEVELS - 1))).join('');
}

export function levelAt(table: string, hash: number): number {
  return table.charCodeAt(hash & (table.length - 1)) - FIRST;
}

export function isByteTable(value: unknown): value is string {
  return (
    typeof value === 'string' && (value.length & (value.length - 1)) === 0 && value !== '' && !/[^#-~]/.test(value)
  );
}
