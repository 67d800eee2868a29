/** What training minimises. */
export interface Loss {
  /** The best margin that is the same for every row. */
  readonly bias: number;
  /** Writes the loss's first and second derivatives by each row's margin. */
  differentiate(margins: Float64Array, gradients: Float64Array, hessians: Float64Array): void;
}

export function sigmoid(margin: number): number {
  return 1 / (1 + Math.exp(-margin));
}

function weightedMean(labels: ArrayLike<number>, weights?: ArrayLike<number>): number {
  let sum = 0;
  let total = 0;
  for (let row = 0; row < labels.length; row++) {
    sum += labels[row] * (weights?.[row] ?? 1);
    total += weights?.[row] ?? 1;
  }
  return sum / (total || 1);
}

/** For labels from 0 to 1. `sigmoid` turns a margin into a probability. */
export function logisticLoss(labels: ArrayLike<number>, weights?: ArrayLike<number>): Loss {
  const mean = Math.min(Math.max(weightedMean(labels, weights), 1e-6), 1 - 1e-6);
  return {
    bias: Math.log(mean / (1 - mean)),
    differentiate(margins, gradients, hessians) {
      for (let row = 0; row < margins.length; row++) {
        const probability = sigmoid(margins[row]);
        const weight = weights ? weights[row] : 1;
        gradients[row] = weight * (probability - labels[row]);
        hessians[row] = weight * probability * (1 - probability);
      }
    },
  };
}

/** For labels of any size. A margin is the prediction. */
export function squaredLoss(labels: ArrayLike<number>, weights?: ArrayLike<number>): Loss {
  return {
    bias: weightedMean(labels, weights),
    differentiate(margins, gradients, hessians) {
      for (let row = 0; row < margins.length; row++) {
        hessians[row] = weights ? weights[row] : 1;
        gradients[row] = hessians[row] * (margins[row] - labels[row]);
      }
    },
  };
}
