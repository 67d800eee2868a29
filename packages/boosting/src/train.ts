import { Binner, chooseBorders, paddedRows } from './bins.js';
import { type Forest, GREATEST_DEPTH, MOST_BORDERS, type Table } from './forest.js';
import type { Loss } from './losses.js';
import { answers, biasFor } from './predict.js';
import { seededRandom } from './random.js';
import { drawSample, type Sample } from './sample.js';
import { SplitFinder } from './splits.js';

export interface TrainingOptions {
  readonly trees?: number;
  /** From 1 to 6. */
  readonly depth?: number;
  readonly learningRate?: number;
  /** Added to each leaf's summed hessians, which pulls the leaves with little evidence toward 0. */
  readonly shrinkage?: number;
  /** About how many of the rows each tree's questions are chosen on. */
  readonly rowShare?: number;
  /** About how many of the columns each question is chosen from. */
  readonly columnShare?: number;
  /** The most borders in a column, up to 63. */
  readonly borders?: number;
  readonly seed?: number;
  readonly onTree?: (done: number) => void;
}

const DEFAULTS = {
  trees: 200,
  depth: 6,
  learningRate: 0.1,
  shrinkage: 10,
  rowShare: 0.5,
  columnShare: 0.4,
  borders: 31,
  seed: 1,
};

/** Leaves are kept as whole numbers, the largest being this, which keeps a model small. */
const LEAF_RANGE = 2000;

/** Newton's step for each leaf, from all rows. */
function fitLeaves(
  leafOf: Uint8Array,
  gradients: Float64Array,
  hessians: Float64Array,
  depth: number,
  shrinkage: number,
): Float64Array {
  const gradientSums = new Float64Array(1 << depth);
  const hessianSums = new Float64Array(1 << depth);
  for (let row = 0; row < gradients.length; row++) {
    gradientSums[leafOf[row]] += gradients[row];
    hessianSums[leafOf[row]] += hessians[row];
  }
  return gradientSums.map((sum, leaf) => -sum / (hessianSums[leaf] + shrinkage));
}

/** Rounds the leaves, and drops the borders that no tree asks about. */
function pack(forest: Omit<Forest, 'scale'>): Forest {
  const { splits, leaves } = forest;
  const used = forest.borders.map(() => new Set<number>());
  for (let at = 0; at < splits.length; at += 2) used[splits[at]].add(splits[at + 1]);
  const kept = used.map((borders) => [...borders].sort((one, other) => one - other));
  const scale = leaves.reduce((largest, leaf) => Math.max(largest, Math.abs(leaf)), 0) / LEAF_RANGE || 1;
  return {
    ...forest,
    scale,
    borders: kept.map((borders, column) => borders.map((border) => forest.borders[column][border])),
    splits: splits.map((entry, at) => (at % 2 ? kept[splits[at - 1]].indexOf(entry) : entry)),
    leaves: leaves.map((leaf) => Math.round(leaf / scale) + 0),
  };
}

/** Gradient boosting (Friedman, 2001) with Newton steps over binned columns. The same seed gives the same forest. */
export function trainForest(table: Table, loss: Loss, options: TrainingOptions = {}): Forest {
  const { trees, depth, learningRate, shrinkage, rowShare, columnShare, seed, ...rest } = { ...DEFAULTS, ...options };
  if (depth < 1 || depth > GREATEST_DEPTH || rest.borders > MOST_BORDERS || shrinkage <= 0) {
    throw new RangeError(
      `Use a depth from 1 to ${GREATEST_DEPTH}, at most ${MOST_BORDERS} borders and a shrinkage over 0.`,
    );
  }
  const { rows } = table;
  const stride = paddedRows(rows);
  const borders = chooseBorders(table, rest.borders);
  const bins = new Uint8Array(stride * table.columns);
  new Binner(borders).bin(table, 0, rows, bins);
  const columns = borders
    .map(({ length }, column) => ({
      column,
      borders: length,
      bins: bins.subarray(column * stride, (column + 1) * stride),
    }))
    .filter((column) => column.borders > 0);

  const random = seededRandom(seed);
  const finder = new SplitFinder(depth, shrinkage);
  const margins = new Float64Array(rows).fill(loss.bias);
  const gradients = new Float64Array(rows);
  const hessians = new Float64Array(rows);
  const sample: Sample = {
    count: 0,
    rows: new Int32Array(rows),
    gradients: gradients.slice(),
    hessians: hessians.slice(),
  };
  const nodes = new Uint8Array(rows);
  const leafOf = new Uint8Array(stride);
  const leafQuads = new Int32Array(leafOf.buffer);
  const binQuads = new Int32Array(bins.buffer);
  const splits: number[] = [];
  const leaves: number[] = [];

  for (let tree = 0; tree < trees && columns.length > 0; tree++) {
    loss.differentiate(margins, gradients, hessians);
    drawSample(sample, gradients, hessians, rowShare, random);
    leafOf.fill(0);
    for (let level = 0; level < depth; level++) {
      for (let at = 0; at < sample.count; at++) nodes[at] = leafOf[sample.rows[at]];
      const drawn = columns.filter(() => random() < columnShare);
      const { column, border } = finder.find(sample, nodes, level, drawn.length > 0 ? drawn : columns);
      splits.push(column, border);
      for (let word = 0, bias = biasFor(border); word < leafQuads.length; word++) {
        leafQuads[word] |= answers(binQuads[column * leafQuads.length + word], bias, level);
      }
    }
    const steps = fitLeaves(leafOf, gradients, hessians, depth, shrinkage).map((step) => learningRate * step);
    for (let row = 0; row < rows; row++) margins[row] += steps[leafOf[row]];
    leaves.push(...steps);
    options.onTree?.(tree + 1);
  }
  return pack({ depth, bias: loss.bias, borders, splits, leaves });
}
