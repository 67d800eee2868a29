/** Shares from 0 to 1. */
export interface Accuracy {
  precision: number;
  recall: number;
  f: number;
}

export function accuracy(correct: number, extracted: number, assigned: number): Accuracy {
  return {
    precision: correct / (extracted || 1),
    recall: correct / (assigned || 1),
    f: (2 * correct) / (extracted + assigned || 1),
  };
}

export function countShared(one: ReadonlySet<string>, other: ReadonlySet<string>): number {
  let count = 0;
  for (const entry of one) if (other.has(entry)) count++;
  return count;
}
