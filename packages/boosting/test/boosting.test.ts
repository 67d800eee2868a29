import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  createPredictor,
  isForest,
  logisticLoss,
  seededRandom,
  sigmoid,
  squaredLoss,
  trainForest,
} from '../src/index.js';

function randomTable(rows, columns, seed) {
  const random = seededRandom(seed);
  return { rows, columns, values: Float32Array.from({ length: rows * columns }, random) };
}

function labelsOf({ rows, columns, values }, label) {
  return Array.from({ length: rows }, (_, row) => label(...values.subarray(row * columns, (row + 1) * columns)));
}

test('learns an interaction that no single column shows', () => {
  const label = (x, y) => Number(x > 0.5 !== y > 0.3);
  const [train, held] = [randomTable(3000, 3, 1), randomTable(1001, 3, 2)];
  const forest = trainForest(train, logisticLoss(labelsOf(train, label)), { trees: 60, depth: 3, learningRate: 0.3 });
  const margins = createPredictor(forest)(held);
  const right = labelsOf(held, label).filter((expected, row) => Math.round(sigmoid(margins[row])) === expected);
  expect(right.length).toBeGreaterThan(960);
});

test('fits a smooth function under the squared loss', () => {
  const table = randomTable(2000, 2, 3);
  const labels = labelsOf(table, (x, y) => 3 * x - y);
  const margins = createPredictor(trainForest(table, squaredLoss(labels), { depth: 3 }))(table);
  expect(Math.max(...labels.map((label, row) => Math.abs(label - margins[row])))).toBeLessThan(0.15);
});

test('can split on a rare flag', () => {
  const table = { rows: 1000, columns: 1, values: Float32Array.from({ length: 1000 }, (_, row) => Number(row < 8)) };
  const margins = createPredictor(trainForest(table, squaredLoss(table.values), { shrinkage: 1, depth: 1 }))(table);
  expect(margins[0]).toBeCloseTo(1, 1);
  expect(margins[999]).toBeCloseTo(0, 1);
});

test('predicts the weighted mean when no column varies', () => {
  const table = { rows: 2, columns: 1, values: new Float32Array(2) };
  expect([...createPredictor(trainForest(table, squaredLoss([0, 4], [3, 1])))(table)]).toEqual([1, 1]);
});

test('gives the same forest for the same seed only', () => {
  const table = randomTable(300, 4, 4);
  const train = (seed) => trainForest(table, squaredLoss(labelsOf(table, Math.max)), { trees: 5, seed });
  expect(train(1)).toEqual(train(1));
  expect(train(1)).not.toEqual(train(2));
});

test('predicts what a walk down each tree gives, after a trip through JSON', () => {
  const shapes = fc.record({ rows: fc.integer({ min: 2, max: 600 }), depth: fc.integer({ min: 1, max: 6 }) });
  const property = fc.property(shapes, ({ rows, depth }) => {
    const table = randomTable(rows, 3, rows);
    const trained = trainForest(table, squaredLoss(labelsOf(table, Math.hypot)), { trees: 6, depth, borders: 63 });
    const forest = JSON.parse(JSON.stringify(trained));
    expect(isForest(forest, 3)).toBe(true);
    const walked = labelsOf(table, (...row) => {
      let sum = 0;
      for (let tree = 0; tree < 6; tree++) {
        let leaf = 0;
        for (let level = 0; level < depth; level++) {
          const [column, border] = forest.splits.slice(2 * (tree * depth + level));
          if (row[column] > Math.fround(forest.borders[column][border])) leaf += 2 ** level;
        }
        sum += forest.leaves[tree * 2 ** depth + leaf];
      }
      return forest.bias + forest.scale * sum;
    });
    expect([...createPredictor(forest)(table)]).toEqual(walked);
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

test('refuses a damaged forest', () => {
  const table = randomTable(50, 2, 5);
  const forest = trainForest(table, squaredLoss(labelsOf(table, Math.max)), { trees: 2 });
  expect(isForest(forest, 3)).toBe(false);
  expect(isForest(null, 2)).toBe(false);
  expect(isForest({ ...forest, leaves: forest.leaves.slice(1) }, 2)).toBe(false);
  expect(isForest({ ...forest, splits: forest.splits.with(0, 2) }, 2)).toBe(false);
  expect(isForest({ ...forest, splits: forest.splits.with(1, 63) }, 2)).toBe(false);
});
