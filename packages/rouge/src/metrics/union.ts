/** What the line-by-line metrics share. Each marks the reference words that any candidate line matches. */
import type { Tokens } from '../text/scan.js';
import { scratch } from './scratch.js';

export const UNMARKED = 0;
export const HIT = 1;
const SURPLUS = 2;

/** Zeros between calls. */
const countScratch = scratch();

export function forEachLine({ lineEnds }: Tokens, visit: (start: number, end: number) => void): void {
  for (let line = 0, start = 0; line < lineEnds.length; start = lineEnds[line++]) visit(start, lineEnds[line]);
}

/** Lets each candidate word pay for one mark, turns the marks left unpaid into surplus, and counts the hits. */
export function clipMarks(candidate: number[], reference: number[], termCount: number, marks: Int32Array): number {
  const unspent = countScratch(termCount);
  for (const term of candidate) unspent[term]++;
  let hits = 0;
  for (let index = 0; index < reference.length; index++) {
    if (marks[index] === UNMARKED) continue;
    if (unspent[reference[index]] === 0) {
      marks[index] = SURPLUS;
    } else {
      unspent[reference[index]]--;
      hits++;
    }
  }
  for (const term of candidate) unspent[term] = 0;
  return hits;
}
