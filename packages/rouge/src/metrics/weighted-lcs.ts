import { limitWordPairs } from '../errors.js';
import type { Tally } from '../score.js';
import type { Tokens } from '../text/scan.js';
import { clipMarks, forEachLine, HIT, UNMARKED } from './union.js';

const MOST_PAIRS = 1e8;

/** The value of a run of each length that the texts could share. */
function runValues(candidate: number[], reference: number[], weight: number): number[] {
  limitWordPairs('ROUGE-W', candidate.length * reference.length, MOST_PAIRS);
  return Array.from({ length: Math.min(candidate.length, reference.length) + 1 }, (_, run) => run ** weight);
}

/**
 * The table of Lin, 2004, section 4, with a row for each reference word, of which one is held at a time. Returns its
 * last cell. `fromLeft`, if given, gets a 1 for each cell that took its value from the left.
 */
function fillTable(candidate: number[], reference: number[], values: number[], fromLeft?: Uint8Array): number {
  const totals = candidate.map(() => 0);
  const runs = candidate.map(() => 0);
  let left = 0;
  for (let row = 0; row < reference.length; row++) {
    let diagonal = 0;
    let diagonalRun = 0;
    left = 0;
    for (let column = 0; column < candidate.length; column++) {
      const above = totals[column];
      const run = reference[row] === candidate[column] ? diagonalRun + 1 : 0;
      if (run > 0) left = diagonal + values[run] - values[run - 1];
      else if (above >= left) left = above;
      else if (fromLeft) fromLeft[row * candidate.length + column] = 1;
      diagonal = above;
      diagonalRun = runs[column];
      totals[column] = left;
      runs[column] = run;
    }
  }
  return left;
}

/** ROUGE-W as published: the weighted longest common subsequence of the two whole texts. */
export function tallyWeightedLcs(candidate: number[], reference: number[], weight: number): Tally {
  return {
    hits: fillTable(candidate, reference, runValues(candidate, reference, weight)),
    inCandidate: candidate.length ** weight,
    inReference: reference.length ** weight,
  };
}

function markSubsequence(candidate: number[], reference: number[], values: number[], marks: Int32Array): void {
  const fromLeft = new Uint8Array(candidate.length * reference.length);
  fillTable(candidate, reference, values, fromLeft);
  let row = reference.length - 1;
  let column = candidate.length - 1;
  while (row >= 0 && column >= 0) {
    if (reference[row] === candidate[column]) {
      marks[row--] = HIT;
      column--;
    } else if (fromLeft[row * candidate.length + column]) column--;
    else row--;
  }
}

/** A run counts only when it ends on a hit. One that ends on a surplus mark carries over into the next. */
function valueOfRuns(marks: Int32Array, values: number[]): number {
  let total = 0;
  let run = 0;
  marks.forEach((mark, index) => {
    if (mark !== HIT) return;
    run++;
    if (index + 1 < marks.length && marks[index + 1] !== UNMARKED) return;
    total += values[run];
    run = 0;
  });
  return total;
}

/**
 * ROUGE-W as ROUGE-1.5.5 computes it. It departs from the paper in that runs need be unbroken in the reference only,
 * and the reference's length is weighted twice, so that a text scores below 1 against itself.
 */
export function tallyUnionWeightedLcs(candidate: Tokens, reference: Tokens, termCount: number, weight: number): Tally {
  const values = runValues(candidate.terms, reference.terms, weight);
  const marks = new Int32Array(reference.terms.length);
  forEachLine(reference, (start, end) => {
    const line = reference.terms.slice(start, end);
    const lineMarks = marks.subarray(start, end);
    forEachLine(candidate, (from, to) => markSubsequence(candidate.terms.slice(from, to), line, values, lineMarks));
  });
  clipMarks(candidate.terms, reference.terms, termCount, marks);

  let hits = 0;
  let weightedLength = 0;
  forEachLine(reference, (start, end) => {
    hits += valueOfRuns(marks.subarray(start, end), values);
    weightedLength += (end - start) ** weight;
  });
  return {
    hits,
    inCandidate: candidate.terms.length ** weight,
    inReference: weightedLength ** weight,
    rank: hits / weightedLength,
  };
}
