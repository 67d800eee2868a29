import type { Graph } from './graph.js';

export interface PageRankOptions {
  /** The chance of following an edge rather than jumping. */
  readonly damping?: number;
  /** Iteration stops once no rank moves by more than this. */
  readonly tolerance?: number;
  readonly maxIterations?: number;
  /** How likely a jump is to land on each vertex, in any unit. Even by default. */
  readonly bias?: ArrayLike<number>;
}

/** Word graphs are full of chains, on which full steps overshoot and swing; slightly shorter ones converge sooner. */
const RELAXATION = 0.85;

/**
 * Weighted PageRank (Brin and Page, 1998) in the form that TextRank uses: rank = (1 - d) + d × the shares of the
 * vertices that point here. Ranks average 1 when every vertex has an edge out; one with none passes nothing on.
 * All ranks step together, so vertices in like positions get exactly equal ranks.
 */
export function pageRank(graph: Graph, options: PageRankOptions = {}): Float64Array {
  const { size, sources, targets, weights } = graph;
  const { damping = 0.85, tolerance = 1e-4, maxIterations = 200, bias } = options;
  const edges = sources.length;
  const memory = new ArrayBuffer(8 * (3 * size + edges));
  const ranks = new Float64Array(memory, 0, size);
  const next = new Float64Array(memory, 8 * size, size);
  const jumps = new Float64Array(memory, 16 * size, size);
  const shares = new Float64Array(memory, 24 * size, edges);

  const outStrength = next;
  for (let edge = 0; edge < edges; edge++) outStrength[sources[edge]] += weights[edge];
  for (let edge = 0; edge < edges; edge++) shares[edge] = (damping * weights[edge]) / (outStrength[sources[edge]] || 1);

  let totalBias = 0;
  for (let vertex = 0; bias && vertex < size; vertex++) totalBias += bias[vertex];
  for (let vertex = 0; vertex < size; vertex++) {
    ranks[vertex] = bias && totalBias > 0 ? (size * bias[vertex]) / totalBias : 1;
    next[vertex] = jumps[vertex] = (1 - damping) * ranks[vertex];
  }

  for (let iteration = 0, change = Infinity; change > tolerance && iteration < maxIterations; iteration++) {
    for (let edge = 0; edge < edges; edge++) next[targets[edge]] += shares[edge] * ranks[sources[edge]];
    change = 0;
    for (let vertex = 0; vertex < size; vertex++) {
      const step = next[vertex] - ranks[vertex];
      if (Math.abs(step) > change) change = Math.abs(step);
      ranks[vertex] += RELAXATION * step;
      next[vertex] = jumps[vertex];
    }
  }
  return ranks;
}
