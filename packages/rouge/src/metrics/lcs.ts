/**
 * Longest common subsequences by the bit-vector method of Crochemore, Iliopoulos, Pinzon and Reid, 2001.
 *
 * The usual table has a row for each reference word and a column for each candidate word. Here it is computed a band
 * of 32 rows at a time. A column of a band is one integer, with a 0 bit at each row where the length goes up, and all
 * that a band passes to the next is one carry bit for each column.
 */
import { limitWordPairs } from '../errors.js';
import type { Tally } from '../score.js';
import type { Tokens } from '../text/scan.js';
import { scratch } from './scratch.js';
import { clipMarks, forEachLine } from './union.js';

const BAND = 32;
const ALL_ROWS = -1;
const MOST_PAIRS = 32e9;

/** Zeros between calls. */
const matchScratch = scratch();
const columnScratch = scratch();
const carryScratch = scratch();
const markScratch = scratch();

interface Table {
  candidate: number[];
  reference: number[];
  /** For each term, the rows of the current band that hold it. */
  matches: Int32Array;
  /** The current band's columns. */
  columns: Int32Array;
  /** Layers of carry bits, each as long as the candidate. Layer 0 stays clear, for a first band. */
  carries: Int32Array;
  lineEnds: number[];
  /** For each candidate line, the end of the columns that are still needed. */
  cursors: number[];
}

function countBands(rows: number): number {
  return Math.ceil(rows / BAND);
}

function createTable(candidate: Tokens, reference: number[], termCount: number, layers: number): Table {
  const { terms, lineEnds } = candidate;
  return {
    candidate: terms,
    reference,
    matches: matchScratch(termCount),
    columns: columnScratch(terms.length),
    carries: carryScratch(layers * terms.length).fill(0, 0, terms.length),
    lineEnds,
    cursors: lineEnds.slice(),
  };
}

function setMatches({ reference, matches }: Table, top: number, bottom: number): void {
  for (let row = top; row < bottom; row++) matches[reference[row]] |= 1 << (row - top);
}

function clearMatches({ reference, matches }: Table, top: number, bottom: number): void {
  for (let row = top; row < bottom; row++) matches[reference[row]] = 0;
}

/** Fills the current band's columns for every candidate line, from one layer of carries into another. */
function fillBand({ candidate, matches, columns, carries, lineEnds, cursors }: Table, from: number, to: number): void {
  const carriesIn = from * candidate.length;
  const carriesOut = to * candidate.length;
  for (let line = 0, start = 0; line < lineEnds.length; start = lineEnds[line++]) {
    let bits = ALL_ROWS;
    for (let column = start, end = cursors[line]; column < end; column++) {
      const matched = bits & matches[candidate[column]];
      const sum = (((bits + matched) | 0) + carries[carriesIn + column]) | 0;
      carries[carriesOut + column] = (matched | (bits & ~sum)) >>> 31;
      bits = sum | (bits & ~matched);
      columns[column] = bits;
    }
  }
}

/** Passes down the rows from `top` to `bottom`, starting from the carries in `layer` and leaving them in the next. */
function descend(table: Table, top: number, bottom: number, layer: number): void {
  for (let row = top; row < bottom; row += BAND) {
    const end = Math.min(row + BAND, bottom);
    setMatches(table, row, end);
    fillBand(table, row === top ? layer : layer + 1, layer + 1);
    clearMatches(table, row, end);
  }
}

/**
 * Walks each line's subsequence back through the current band, and returns the rows that any of them match. Like both
 * reference tools it takes a match at once, and otherwise goes up rather than left when the lengths tie.
 */
function traceBand({ candidate, matches, columns, lineEnds, cursors }: Table): number {
  let marked = 0;
  for (let line = 0, start = 0; line < lineEnds.length; start = lineEnds[line++]) {
    let open = ALL_ROWS;
    let column = cursors[line];
    for (; column > start; column--) {
      const matched = matches[candidate[column - 1]];
      const stops = (matched | ~columns[column - 1]) & open;
      if (stops === 0) break;
      const row = 1 << (31 - Math.clz32(stops));
      marked |= row & matched;
      open = (row - 1) | 0 | (row & ~matched);
    }
    cursors[line] = column;
  }
  return marked;
}

/** Marks the matched rows from `top` to `bottom`. Bands are recomputed by halves, so the table is never held whole. */
function trace(table: Table, top: number, bottom: number, layer: number, marks: Int32Array): void {
  if (bottom - top > BAND) {
    const middle = top + BAND * (countBands(bottom - top) >> 1);
    descend(table, top, middle, layer);
    trace(table, middle, bottom, layer + 1, marks);
    trace(table, top, middle, layer, marks);
    return;
  }
  setMatches(table, top, bottom);
  fillBand(table, layer, layer + 1);
  const marked = traceBand(table);
  clearMatches(table, top, bottom);
  for (let row = top; row < bottom; row++) marks[row] = (marked >>> (row - top)) & 1;
}

/** ROUGE-L: the longest common subsequence of the two whole texts. */
export function tallyLcs(candidate: number[], reference: number[], termCount: number): Tally {
  limitWordPairs('ROUGE-L', candidate.length * countBands(reference.length) * BAND, MOST_PAIRS);
  let hits = 0;
  if (reference.length > 0) {
    const table = createTable({ terms: candidate, lineEnds: [candidate.length] }, reference, termCount, 2);
    descend(table, 0, reference.length, 0);
    // A carry leaves the last band at each column where the subsequence grows.
    for (let column = 0; column < candidate.length; column++) hits += table.carries[candidate.length + column];
  }
  return { hits, inCandidate: candidate.length, inReference: reference.length };
}

/** ROUGE-Lsum: for each reference line, the union of its longest common subsequences with the candidate's lines. */
export function tallyUnionLcs(candidate: Tokens, reference: Tokens, termCount: number): Tally {
  let bands = 0;
  forEachLine(reference, (start, end) => (bands += countBands(end - start)));
  limitWordPairs('ROUGE-Lsum', candidate.terms.length * bands * BAND, MOST_PAIRS);

  const halvings = 32 - Math.clz32(bands);
  const table = createTable(candidate, reference.terms, termCount, halvings + 2);
  const marks = markScratch(reference.terms.length);
  forEachLine(reference, (start, end) => {
    table.cursors = candidate.lineEnds.slice();
    trace(table, start, end, 0, marks);
  });
  const hits = clipMarks(candidate.terms, reference.terms, termCount, marks);
  return { hits, inCandidate: candidate.terms.length, inReference: reference.terms.length };
}
