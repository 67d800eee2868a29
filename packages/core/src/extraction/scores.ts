/** Whether code from outside gave exactly `count` scores, each finite and never negative. */
export function areScores(scores: ArrayLike<number> | undefined, count: number): boolean {
  if (!scores || scores.length !== count) return false;
  for (let at = 0; at < count; at++) if (!(scores[at] >= 0 && scores[at] < Infinity)) return false;
  return true;
}
