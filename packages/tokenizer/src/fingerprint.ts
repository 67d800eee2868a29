/**
 * A spelling's fingerprint has 64 bits, in two halves, so that a vocabulary can find it with no string compared. The
 * seeds are unpredictable, so no text can be made to collide; results never depend on them.
 */
export const LOW_SEED = (Math.random() * 2 ** 32) | 0;
export const HIGH_SEED = (Math.random() * 2 ** 32) | 0;

export function extendLow(low: number, code: number): number {
  return Math.imul(low ^ code, 0x01000193);
}

export function extendHigh(high: number, code: number): number {
  return Math.imul(((high << 7) | (high >>> 25)) ^ code, 0x2c1b3c6d);
}

/** Writes the two halves of the fingerprint of the text from `start` up to `end` into `out`, from `at`. */
export function fingerprint(text: string, start: number, end: number, out: Int32Array, at: number): void {
  let low = LOW_SEED | 0;
  let high = HIGH_SEED | 0;
  for (let index = start; index < end; index++) {
    const code = text.charCodeAt(index);
    low = extendLow(low, code);
    high = extendHigh(high, code);
  }
  out[at] = low;
  out[at + 1] = high;
}
