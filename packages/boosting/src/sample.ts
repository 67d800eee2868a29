/** The rows that one tree's questions are chosen on, with derivatives scaled to stand for all rows. */
export interface Sample {
  count: number;
  readonly rows: Int32Array;
  readonly gradients: Float64Array;
  readonly hessians: Float64Array;
}

/**
 * Draws about `share` of the rows, each with a chance that follows the size of its derivatives, since a row that is
 * already predicted well says little (Ibragimov and Gusev, 2019).
 */
export function drawSample(
  sample: Sample,
  gradients: Float64Array,
  hessians: Float64Array,
  share: number,
  random: () => number,
): void {
  let gradientSum = 0;
  let hessianSum = 0;
  for (let row = 0; row < gradients.length; row++) {
    gradientSum += Math.abs(gradients[row]);
    hessianSum += hessians[row];
  }
  const perGradient = (share * gradients.length) / (2 * gradientSum || 1);
  const perHessian = (share * gradients.length) / (2 * hessianSum || 1);
  sample.count = 0;
  for (let row = 0; row < gradients.length; row++) {
    const chance = share >= 1 ? 1 : Math.min(1, perGradient * Math.abs(gradients[row]) + perHessian * hessians[row]);
    if (random() >= chance) continue;
    sample.rows[sample.count] = row;
    sample.gradients[sample.count] = gradients[row] / chance;
    sample.hessians[sample.count++] = hessians[row] / chance;
  }
}
