import { Binner, paddedRows } from './bins.js';
import type { Forest, Table } from './forest.js';

const BLOCK = 256;
const EACH_BYTE = 0x01010101;

/**
 * Added to four bins in one word, this sets each byte's bit 6 exactly where the bin is above `border`. Bins are under
 * 64, so nothing carries into the next byte.
 */
export function biasFor(border: number): number {
  return Math.imul(63 - border, EACH_BYTE);
}

/** The answers of four rows to one level's question, a byte each, placed at that level's bit. */
export function answers(bins: number, bias: number, level: number): number {
  return ((((bins + bias) | 0) >> 6) & EACH_BYTE) << level;
}

/** Gives each row's margin: its prediction, or for a logistic loss its log-odds. */
export type Predictor = (table: Table, margins?: Float64Array) => Float64Array;

/** Prepares a forest for prediction. */
export function createPredictor(forest: Forest): Predictor {
  const { depth, bias, scale } = forest;
  const binner = new Binner(forest.borders);
  const leaves = Int32Array.from(forest.leaves);
  const levels = forest.splits.length / 2;
  const columns = Int32Array.from({ length: levels }, (_, level) => forest.splits[2 * level]);
  const biases = Int32Array.from({ length: levels }, (_, level) => biasFor(forest.splits[2 * level + 1]));
  const bins = new Uint8Array(BLOCK * forest.borders.length);
  const quads = new Int32Array(bins.buffer);
  const quad = new Int32Array(forest.borders.length);
  const sums = new Int32Array(BLOCK);

  function sumLeaves(row: number): void {
    let first = 0;
    let second = 0;
    let third = 0;
    let fourth = 0;
    for (let split = 0, base = 0; split < levels; base += 1 << depth) {
      let leaf = 0;
      for (let level = 0; level < depth; level++, split++) leaf |= answers(quad[columns[split]], biases[split], level);
      first = (first + leaves[base + (leaf & 255)]) | 0;
      second = (second + leaves[base + ((leaf >> 8) & 255)]) | 0;
      third = (third + leaves[base + ((leaf >> 16) & 255)]) | 0;
      fourth = (fourth + leaves[base + (leaf >>> 24)]) | 0;
    }
    sums[row] = first;
    sums[row + 1] = second;
    sums[row + 2] = third;
    sums[row + 3] = fourth;
  }

  return (table, margins = new Float64Array(table.rows)) => {
    for (let first = 0; first < table.rows; first += BLOCK) {
      const count = Math.min(BLOCK, table.rows - first);
      const stride = paddedRows(count) >> 2;
      binner.bin(table, first, count, bins);
      for (let word = 0; word < stride; word++) {
        for (let column = 0; column < quad.length; column++) quad[column] = quads[column * stride + word];
        sumLeaves(4 * word);
      }
      for (let row = 0; row < count; row++) margins[first + row] = bias + scale * sums[row];
    }
    return margins;
  };
}
