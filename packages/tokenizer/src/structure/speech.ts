import { classAt, skip, ALPHANUMERIC } from '../characters.js';
import { FULL } from '../lines.js';
import type { Outline } from './outline.js';

const FEWEST_LINES = 3;
/** Text is unpunctuated with at most one full stop for this many lines. */
const LINES_PER_STOP = 4;
/** Text is hard-wrapped if this share of its lines have no room for the next word. */
const WRAPPED = 0.7;

function isUnpunctuated({ text, count }: Outline): boolean {
  const stops = /[.。।](?!\S)|。/g;
  for (let found = 0; found * LINES_PER_STOP <= count; found++) if (!stops.test(text)) return true;
  return false;
}

/** In chat and speech with hardly a full stop, each line is a sentence, unless the lines are merely wrapped. */
export function findSpokenLines(outline: Outline): void {
  if (outline.count < FEWEST_LINES || !isUnpunctuated(outline)) return;
  const { text, starts, ends } = outline;
  const widest = starts.reduce((most, _, line) => Math.max(most, outline.width(line)), 0);
  const open: number[] = [];
  let full = 0;
  for (let line = 1; line < outline.count; line++) {
    const last = text[ends[line - 1] - 1];
    if (!outline.follows(line) || ',，'.includes(last) || (last === '-' && classAt(text, starts[line]) & ALPHANUMERIC))
      continue;
    open.push(starts[line]);
    if (outline.width(line - 1) + 1 + skip(text, starts[line], ALPHANUMERIC) - starts[line] >= FULL * widest) full++;
  }
  if (full < WRAPPED * open.length) for (const start of open) outline.beginSentence(start);
}
