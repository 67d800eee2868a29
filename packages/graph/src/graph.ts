/** A weighted, directed graph over the vertices `0` to `size - 1`, as parallel arrays of edges. */
export interface Graph {
  readonly size: number;
  readonly sources: ArrayLike<number>;
  readonly targets: ArrayLike<number>;
  readonly weights: ArrayLike<number>;
}

/** What to do with an edge that is added again: add up its weights, or keep the first. */
export type Repeats = 'sum' | 'first';

/** Gathers edges in any order, and builds a graph with one edge for each ordered pair. */
export class GraphBuilder {
  private readonly size: number;
  private readonly sources: number[] = [];
  private readonly targets: number[] = [];
  private readonly weights: number[] = [];

  constructor(size: number) {
    this.size = size;
  }

  addEdge(source: number, target: number, weight = 1): void {
    this.sources.push(source);
    this.targets.push(target);
    this.weights.push(weight);
  }

  addUndirectedEdge(one: number, other: number, weight = 1): void {
    this.addEdge(one, other, weight);
    this.addEdge(other, one, weight);
  }

  /** The graph, with its edges in order of target. */
  build(repeats: Repeats = 'sum'): Graph {
    const { size } = this;
    const total = this.sources.length;
    const memory = new ArrayBuffer(20 * total + 8 * size);
    const weights = new Float64Array(memory, 0, total);
    const sources = new Int32Array(memory, 8 * total, total);
    const targets = new Int32Array(memory, 12 * total, total);
    // Linked lists of each target's edges, and where each source was last written. All count from 1.
    const nextEdge = new Int32Array(memory, 16 * total, total);
    const firstEdge = new Int32Array(memory, 20 * total, size);
    const written = new Int32Array(memory, 20 * total + 4 * size, size);
    for (let edge = total - 1; edge >= 0; edge--) {
      nextEdge[edge] = firstEdge[this.targets[edge]];
      firstEdge[this.targets[edge]] = edge + 1;
    }
    let count = 0;
    for (let target = 0; target < size; target++) {
      const before = count;
      for (let edge = firstEdge[target] - 1; edge >= 0; edge = nextEdge[edge] - 1) {
        const source = this.sources[edge];
        if (written[source] <= before) {
          sources[count] = source;
          targets[count] = target;
          weights[count] = this.weights[edge];
          written[source] = ++count;
        } else if (repeats === 'sum') {
          weights[written[source] - 1] += this.weights[edge];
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
