import { Binner, paddedRows } from './bins.js';
import { type Forest, GREATEST_DEPTH, type Table } from './forest.js';

const BLOCK = 256;

/**
 * Added to four bins in one word, this sets each byte's bit 6 exactly where the bin is above `border`. Bins are under
 * 64, so nothing carries into the next byte.
 */
export function biasFor(border: number): number {
  return Math.imul(63 - border, 0x01010101);
}

/** The answers of four rows to one level's question, a byte each, placed at that level's bit. */
export function answers(bins: number, bias: number, level: number): number {
  return ((((bins + bias) | 0) >> 6) & 0x01010101) << level;
}

/** Sums the leaves that four rows reach. The levels are written out because a loop over them takes twice the time. */
function sumLeaves(quad: Int32Array, questions: Int32Array, leaves: Int16Array, depth: number, sums: Int32Array): void {
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  for (let at = 0, base = 0; at < questions.length; at += 12, base = (base + (1 << depth)) | 0) {
    const leaf =
      answers(quad[questions[at]], questions[at + 1], 0) |
      answers(quad[questions[at + 2]], questions[at + 3], 1) |
      answers(quad[questions[at + 4]], questions[at + 5], 2) |
      answers(quad[questions[at + 6]], questions[at + 7], 3) |
      answers(quad[questions[at + 8]], questions[at + 9], 4) |
      answers(quad[questions[at + 10]], questions[at + 11], 5);
    first = (first + leaves[base | (leaf & 255)]) | 0;
    second = (second + leaves[base | ((leaf >> 8) & 255)]) | 0;
    third = (third + leaves[base | ((leaf >> 16) & 255)]) | 0;
    fourth = (fourth + leaves[base | (leaf >>> 24)]) | 0;
  }
  sums[0] = first;
  sums[1] = second;
  sums[2] = third;
  sums[3] = fourth;
}

/** Gives each row's margin: its prediction, or for a logistic loss its log-odds. */
export type Predictor = (table: Table, margins?: Float64Array) => Float64Array;

/** Prepares a forest for prediction. */
export function createPredictor(forest: Forest): Predictor {
  const { depth, bias, scale } = forest;
  const binner = new Binner(forest.borders);
  const leaves = new Int16Array(forest.leaves);
  // A column and a bias for each level. Levels past the forest's depth keep a bias of 0, which always answers no.
  const questions = new Int32Array(2 * GREATEST_DEPTH * (leaves.length >> depth));
  for (let split = 0; 2 * split < forest.splits.length; split++) {
    const at = 2 * (GREATEST_DEPTH * Math.floor(split / depth) + (split % depth));
    questions[at] = forest.splits[2 * split];
    questions[at + 1] = biasFor(forest.splits[2 * split + 1]);
  }
  const bins = new Uint8Array(BLOCK * forest.borders.length);
  const quads = new Int32Array(bins.buffer);
  const quad = new Int32Array(forest.borders.length);
  const sums = new Int32Array(4);

  return (table, margins = new Float64Array(table.rows)) => {
    for (let first = 0; first < table.rows; first += BLOCK) {
      const count = Math.min(BLOCK, table.rows - first);
      const stride = paddedRows(count) >> 2;
      binner.bin(table, first, count, bins);
      for (let row = 0; row < count; row++) {
        if (row % 4 === 0) {
          for (let column = 0; column < quad.length; column++) quad[column] = quads[column * stride + (row >> 2)];
          sumLeaves(quad, questions, leaves, depth, sums);
        }
        margins[first + row] = bias + scale * sums[row % 4];
      }
    }
    return margins;
  };
}
