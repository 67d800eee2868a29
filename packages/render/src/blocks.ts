import type { Span } from './types.js';

/** In characters. */
const BLOCK = 4000;

/** A full block ends after a line break or, in a very long line, after a space or an ideographic stop. */
function blockEnd(text: string, start: number): number {
  const from = start + BLOCK;
  const lineBreak = text.slice(from, from + BLOCK).indexOf('\n');
  if (lineBreak >= 0) return from + lineBreak + 1;
  const gap = /[^\S\r]|[。，、]/g;
  gap.lastIndex = from + BLOCK;
  return gap.test(text) ? gap.lastIndex : text.length;
}

/**
 * Deals a text's segments into blocks, so that a browser can lay out only those in view. The blocks end at the same
 * places whatever is marked, and a segment that crosses such a place comes in two, with only its offsets changed.
 */
export function blocksOf<Part extends Pick<Span, 'start' | 'end'>>(text: string, parts: readonly Part[]): Part[][] {
  const blocks: Part[][] = [];
  let limit = 0;
  for (const part of parts) {
    for (let start = part.start; start < part.end; start = limit) {
      if (start >= limit) {
        blocks.push([]);
        limit = blockEnd(text, start);
      }
      blocks[blocks.length - 1].push({ ...part, start, end: Math.min(part.end, limit) });
    }
  }
  return blocks;
}
