import type { Loss } from '@keygist/boosting';
import type { Example } from './examples.js';

/**
 * The log-odds that each data set adds to all of its phrases. A crowd gives an article fifty labels and a forum gives a
 * question two, which says nothing of any phrase. These take that up in training, and the model is left without them.
 */
export class SetOffsets {
  readonly values: Float64Array;
  private readonly gradients: Float64Array;
  private readonly hessians: Float64Array;

  constructor(examples: readonly Example[]) {
    const sets = 1 + examples.reduce((last, { set }) => Math.max(last, set), 0);
    [this.values, this.gradients, this.hessians] = Array.from({ length: 3 }, () => new Float64Array(sets));
  }

  /** Notes the loss's derivatives at one phrase of the set. */
  note(set: number, gradient: number, hessian: number): void {
    this.gradients[set] += gradient;
    this.hessians[set] += hessian;
  }

  /** Takes half of Newton's step on what has been noted. The mean stays 0, so a score is a chance in the average set. */
  step(): void {
    const { values, gradients, hessians } = this;
    const moved = values.map((value, set) => value - gradients[set] / (2 * hessians[set] + 1));
    const mean = moved.reduce((sum, value) => sum + value) / moved.length;
    values.set(moved.map((value) => value - mean));
    gradients.fill(0);
    hessians.fill(0);
  }
}

/** The loss of the rows' margins together with their sets' offsets, which it fits as it goes. */
export function withOffsets(loss: Loss, sets: readonly number[], offsets: SetOffsets): Loss {
  const shifted = new Float64Array(sets.length);
  return {
    bias: loss.bias,
    differentiate(margins, gradients, hessians) {
      for (let row = 0; row < sets.length; row++) shifted[row] = margins[row] + offsets.values[sets[row]];
      loss.differentiate(shifted, gradients, hessians);
      for (let row = 0; row < sets.length; row++) offsets.note(sets[row], gradients[row], hessians[row]);
      offsets.step();
    },
  };
}
