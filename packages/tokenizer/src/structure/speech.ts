import { classAt, skip, ALPHANUMERIC } from '../characters.js';
import { FULL } from '../lines.js';
import type { Outline } from './outline.js';

const FEWEST_LINES = 3;
/** Text is unpunctuated with at most one full stop for this many lines. */
const LINES_PER_STOP = 4;
/** Text is hard-wrapped if this share of its lines have no room for the next word. */
const WRAPPED = 0.7;
/** A long address or a line of code says nothing of where the rest was wrapped. */
const USUAL_WRAP = 72;

function isUnpunctuated(outline: Outline, first: number, end: number): boolean {
  const stops = /[.。।](?!\S)|。/g;
  const text = outline.lines(first, end);
  for (let found = 0; found * LINES_PER_STOP <= end - first; found++) if (!stops.test(text)) return true;
  return false;
}

function widestOf(outline: Outline, first: number, end: number): number {
  let widest = 0;
  for (let line = first; line < end; line++) widest = Math.max(widest, outline.width(line));
  return widest;
}

function cutAtLines(outline: Outline, first: number, end: number, widest: number): void {
  const { text, starts, ends } = outline;
  const open: number[] = [];
  let full = 0;
  for (let line = first + 1; line < end; line++) {
    const last = text[ends[line - 1] - 1];
    if (',，'.includes(last) || (last === '-' && classAt(text, starts[line]) & ALPHANUMERIC)) continue;
    open.push(starts[line]);
    if (outline.width(line - 1) + 1 + skip(text, starts[line], ALPHANUMERIC) - starts[line] >= FULL * widest) full++;
  }
  if (full < WRAPPED * open.length) for (const start of open) outline.beginSentence(start);
}

/**
 * In chat and speech with hardly a full stop, each line is a sentence. A paragraph that has its full stops, or whose lines
 * are merely wrapped, is prose, as in a manual full of code.
 */
export function findSpokenLines(outline: Outline): void {
  const { count } = outline;
  if (count < FEWEST_LINES || !isUnpunctuated(outline, 0, count)) return;
  const wrap = Math.min(widestOf(outline, 0, count), USUAL_WRAP);
  for (let first = 0, end = 1; first < count; first = end++) {
    while (outline.follows(end)) end++;
    if (end > first + 1 && isUnpunctuated(outline, first, end))
      cutAtLines(outline, first, end, Math.max(wrap, widestOf(outline, first, end)));
  }
}
