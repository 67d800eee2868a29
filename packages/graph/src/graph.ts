/** A weighted, directed graph over the vertices `0` to `size - 1`, as parallel arrays of edges. */
export interface Graph {
  readonly size: number;
  readonly sources: ArrayLike<number>;
  readonly targets: ArrayLike<number>;
  readonly weights: ArrayLike<number>;
}

/** What to do with an edge that is added again: add up its weights, or keep the first. */
export type Repeats = 'sum' | 'first';

const FIRST_CAPACITY = 8;

/** Gathers edges in any order, and builds a graph with one edge for each ordered pair. */
export class GraphBuilder {
  private readonly size: number;
  private count = 0;
  /** Each edge's source, then its target. */
  private ends = new Int32Array(2 * FIRST_CAPACITY);
  /** Left empty while every weight is 1, as in a word graph, whose repeated edges can run to many millions. */
  private readonly weights: number[] = [];

  constructor(size: number) {
    this.size = size;
  }

  addEdge(source: number, target: number, weight = 1): void {
    const { ends, count, weights } = this;
    if (2 * count === ends.length) (this.ends = new Int32Array(4 * ends.length)).set(ends);
    this.ends[2 * count] = source;
    this.ends[2 * count + 1] = target;
    this.count++;
    if (weight === 1) return;
    while (weights.length < count) weights.push(1);
    weights.push(weight);
  }

  addUndirectedEdge(one: number, other: number, weight = 1): void {
    this.addEdge(one, other, weight);
    this.addEdge(other, one, weight);
  }

  /** The graph, with its edges in order of target. */
  build(repeats: Repeats = 'sum'): Graph {
    const { size, ends, count: total } = this;
    const memory = new ArrayBuffer(20 * total + 8 * size);
    const weights = new Float64Array(memory, 0, total);
    const sources = new Int32Array(memory, 8 * total, total);
    const targets = new Int32Array(memory, 12 * total, total);
    // Linked lists of each target's edges, and where each source was last written. All count from 1.
    const nextEdge = new Int32Array(memory, 16 * total, total);
    const firstEdge = new Int32Array(memory, 20 * total, size);
    const written = new Int32Array(memory, 20 * total + 4 * size, size);
    for (let edge = total - 1; edge >= 0; edge--) {
      nextEdge[edge] = firstEdge[ends[2 * edge + 1]];
      firstEdge[ends[2 * edge + 1]] = edge + 1;
    }
    let count = 0;
    for (let target = 0; target < size; target++) {
      const before = count;
      for (let edge = firstEdge[target] - 1; edge >= 0; edge = nextEdge[edge] - 1) {
        const source = ends[2 * edge];
        const weight = edge < this.weights.length ? this.weights[edge] : 1;
        if (written[source] <= before) {
          sources[count] = source;
          targets[count] = target;
          weights[count] = weight;
          written[source] = ++count;
        } else if (repeats === 'sum') {
          weights[written[source] - 1] += weight;
        }
      }
    }
    return {
      size,
      sources: sources.subarray(0, count),
      targets: targets.subarray(0, count),
      weights: weights.subarray(0, count),
    };
  }
}
