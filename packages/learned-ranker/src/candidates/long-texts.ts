import type { Document } from '@keygist/core';

export type Visit = (start: number, end: number) => void;

/** Up to this many tokens, every phrase is worth recording. */
const LONG_TOKENS = 20_000;
const TOKENS_PER_REPEAT = 100_000;
/** A phrase that starts this early may matter even if it never comes back. */
export const OPENING_TOKENS = 600;

/** How often a phrase must stand to be worth any memory. It grows with the text, which bounds their number. */
function leastCount({ length }: Document): number {
  return length <= LONG_TOKENS ? 1 : Math.min(1 + Math.ceil(length / TOKENS_PER_REPEAT), 255);
}

export function holdsMark(marks: Uint8Array | undefined, start: number, end: number): boolean {
  for (let token = start; marks && token < end; token++) if (marks[token]) return true;
  return false;
}

/**
 * Visits the ranges that `forEach` gives, without those of a long text's rare phrases. A first pass counts them by hash,
 * in a byte each; a collision only lets a rare one through.
 */
export function forEachFrequent(
  document: Document,
  focus: Uint8Array | undefined,
  forEach: (visit: Visit) => void,
  visit: Visit,
): void {
  const least = leastCount(document);
  if (least === 1) return forEach(visit);
  const { terms } = document;
  const shift = Math.clz32(document.length) - 1;
  const counts = new Uint8ClampedArray(2 ** (32 - shift));
  const slotOf = (start: number, end: number): number => {
    let hash = 0;
    for (let token = start; token < end; token++)
      hash = Math.imul((hash ^ (hash >>> 15)) + terms[token] + 1, 0x9e3779b1);
    return hash >>> shift;
  };
  const wanted = new Uint8Array(counts.length);
  forEach((start, end) => {
    const slot = slotOf(start, end);
    if (++counts[slot] >= least || start < OPENING_TOKENS || holdsMark(focus, start, end)) wanted[slot] = 1;
  });
  forEach((start, end) => {
    if (wanted[slotOf(start, end)]) visit(start, end);
  });
}
