/** Three decimals, or for a score that those would hide, two digits and an exponent. */
export function showScore(score: number): string {
  return score !== 0 && Math.abs(score) < 0.001 ? score.toExponential(1) : score.toFixed(3);
}
