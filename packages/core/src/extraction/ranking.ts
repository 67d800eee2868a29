import { int32Array } from '../arrays.js';

/** Hands out items best first, sorting no more than is taken. Ties go to the lower `position`. */
export class Ranking {
  private readonly scores: Float64Array;
  private readonly positions: Int32Array;
  private readonly heap: Int32Array;
  private size: number;

  /** `scores` is lowered in place by `next`'s `rescore`. */
  constructor(scores: Float64Array, position: (item: number) => number = (item) => item) {
    this.scores = scores;
    this.size = scores.length;
    this.heap = int32Array(this.size);
    this.positions = int32Array(this.size);
    for (let item = 0; item < this.size; item++) {
      this.heap[item] = item;
      this.positions[item] = position(item);
    }
    for (let parent = (this.size >> 1) - 1; parent >= 0; parent--) this.sink(parent);
  }

  /**
   * The best item left, or -1. `rescore` gives an item's score in the light of those already taken. It may only lower
   * scores, so only items that reach the top need it.
   */
  next(rescore?: (item: number) => number): number {
    const { heap, scores } = this;
    if (this.size === 0) return -1;
    while (rescore) {
      const score = rescore(heap[0]);
      if (!(score < scores[heap[0]])) break;
      scores[heap[0]] = score;
      this.sink(0);
    }
    const best = heap[0];
    heap[0] = heap[--this.size];
    this.sink(0);
    return best;
  }

  private precedes(one: number, other: number): boolean {
    const { scores, positions } = this;
    if (scores[one] !== scores[other]) return scores[one] > scores[other];
    return positions[one] === positions[other] ? one < other : positions[one] < positions[other];
  }

  private sink(from: number): void {
    const { heap, size } = this;
    const item = heap[from];
    let at = from;
    for (let child = 2 * at + 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && this.precedes(heap[child + 1], heap[child])) child++;
      if (!this.precedes(heap[child], item)) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = item;
  }
}
