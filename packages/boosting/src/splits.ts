import { MOST_BORDERS } from './forest.js';
import type { Sample } from './sample.js';

export interface Split {
  column: number;
  border: number;
}

const BINS = MOST_BORDERS + 1;

/** Finds the question that, asked of every node on a level, lowers the loss most. */
export class SplitFinder {
  private readonly histogram: Float64Array;
  private readonly gains = new Float64Array(BINS);
  private readonly shrinkage: number;

  constructor(depth: number, shrinkage: number) {
    this.histogram = new Float64Array((2 * BINS) << depth);
    this.shrinkage = shrinkage;
  }

  /** `nodes` holds the node of each sampled row, and each of `columns` its bins for all rows. */
  find(
    sample: Sample,
    nodes: Uint8Array,
    level: number,
    columns: readonly { column: number; bins: Uint8Array; borders: number }[],
  ): Split {
    const best = { ...columns[0], border: 0, gain: -Infinity };
    for (const { column, bins, borders } of columns) {
      this.fillHistogram(sample, nodes, level, bins, borders + 1);
      this.gains.fill(0);
      for (let node = 0; node < 1 << level; node++) this.addGains(2 * node * (borders + 1), borders);
      for (let border = 0; border < borders; border++) {
        if (this.gains[border] > best.gain) Object.assign(best, { column, border, gain: this.gains[border] });
      }
    }
    return { column: best.column, border: best.border };
  }

  private fillHistogram(sample: Sample, nodes: Uint8Array, level: number, bins: Uint8Array, width: number): void {
    const { count, rows, gradients, hessians } = sample;
    const histogram = this.histogram.fill(0, 0, (2 * width) << level);
    for (let at = 0; at < count; at++) {
      const cell = (Math.imul(nodes[at], width) + bins[rows[at]]) << 1;
      histogram[cell] += gradients[at];
      histogram[cell + 1] += hessians[at];
    }
  }

  private addGains(from: number, borders: number): void {
    const { histogram, gains, shrinkage } = this;
    let gradient = 0;
    let hessian = 0;
    for (let bin = 0; bin <= borders; bin++) {
      gradient += histogram[from + 2 * bin];
      hessian += histogram[from + 2 * bin + 1];
    }
    for (let border = 0, lowGradient = 0, lowHessian = 0; border < borders; border++) {
      lowGradient += histogram[from + 2 * border];
      lowHessian += histogram[from + 2 * border + 1];
      const highGradient = gradient - lowGradient;
      gains[border] +=
        (lowGradient * lowGradient) / (lowHessian + shrinkage) +
        (highGradient * highGradient) / (hessian - lowHessian + shrinkage);
    }
  }
}
