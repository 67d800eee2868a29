const FEWEST = 3;
const HANDFUL = 5;
const MOST = 36;

/**
 * Whether a list of `count` keywords should take one more: one that reaches the model's cut-off, or comes near it while
 * the list is under a handful.
 */
export function isWorthKeeping(count: number, score: number, cutoff: number): boolean {
  return count < FEWEST || (count < MOST && score >= (count < HANDFUL ? cutoff / 2 : cutoff));
}
