const FEWEST = 3;
const HANDFUL = 5;
const MOST = 36;

/** Those that reach the model's cut-off, made up to a handful from those that come near it, and a few dozen at most. */
export function countWorthKeeping(scores: Float64Array, cutoff: number): number {
  const reaching = (least: number): number => scores.reduce((count, score) => count + Number(score >= least), 0);
  return Math.min(Math.max(reaching(cutoff), Math.min(reaching(cutoff / 2), HANDFUL), FEWEST), MOST);
}
