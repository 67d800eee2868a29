import type { Document, Span } from '@keygist/core';

/** The token in which a span starts. The title's offsets and the text's each count from 0. */
export function tokenAt({ starts, bodyToken, length }: Document, { field, start }: Span): number {
  let low = field === 'title' ? 0 : bodyToken;
  for (let high = (field === 'title' ? bodyToken : length) - 1; low < high;) {
    const middle = (low + high + 1) >> 1;
    if (starts[middle] <= start) low = middle;
    else high = middle - 1;
  }
  return low;
}
