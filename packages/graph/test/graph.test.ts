import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { GraphBuilder, inDegree, inStrength, pageRank } from '../src/index.js';

function build(size, edges, repeats?) {
  const builder = new GraphBuilder(size);
  for (const [source, target, weight] of edges) builder.addEdge(source, target, weight);
  return builder.build(repeats);
}

const closeTo = (values) => values.map((value) => expect.closeTo(value, 3));

test('merges a repeated edge by its sum or its first weight', () => {
  const edges = [
    [0, 2, 1],
    [1, 2, 5],
    [0, 2, 3],
    [2, 0, 7],
  ];
  expect([...inDegree(build(3, edges))]).toEqual([1, 0, 2]);
  expect([...inStrength(build(3, edges, 'sum'))]).toEqual([7, 0, 9]);
  expect([...inStrength(build(3, edges, 'first'))]).toEqual([7, 0, 6]);
});

test('ranks the middle of a chain above its ends', () => {
  const builder = new GraphBuilder(4);
  builder.addUndirectedEdge(0, 1);
  builder.addUndirectedEdge(1, 2);
  // end = 0.15 + 0.85 × middle / 2 and middle = 0.15 + 0.85 × 2 × end; the lone vertex keeps 0.15.
  const end = (0.15 + 0.425 * 0.15) / (1 - 0.425 * 1.7);
  expect([...pageRank(builder.build())]).toEqual(closeTo([end, 0.15 + 1.7 * end, end, 0.15]));
});

test('jumps in proportion to the bias', () => {
  expect([...pageRank(build(2, []), { bias: [3, 1] })]).toEqual(closeTo([0.225, 0.075]));
});

test("gives ranks that solve PageRank's equation", () => {
  const vertex = fc.nat(7);
  const property = fc.property(
    fc.array(fc.tuple(vertex, vertex, fc.integer({ min: 1, max: 9 })), { maxLength: 30 }),
    (edges) => {
      const ranks = pageRank(build(8, edges));
      const out = (from) => edges.reduce((sum, [source, , weight]) => sum + (source === from ? weight : 0), 0);
      const expected = Array(8).fill(0.15);
      for (const [source, target, weight] of edges) expected[target] += (0.85 * ranks[source] * weight) / out(source);
      expect([...ranks]).toEqual(closeTo(expected));
    },
  );
  fc.assert(property, { seed: 3 });
});
