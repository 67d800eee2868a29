/** Each figure is between 0 and 1. */
export interface Score {
  precision: number;
  recall: number;
  f: number;
}

export const MULTI_REFERENCE = ['best-f', 'best-recall', 'pooled'] as const;

/** How the results against several references become one score. */
export type MultiReference = (typeof MULTI_REFERENCE)[number];

/** The units (n-grams, words, weight) that a candidate shares with one reference, and those that each has. */
export interface Tally {
  hits: number;
  inCandidate: number;
  inReference: number;
  /** What `best-recall` ranks by, where that is not the recall. */
  rank?: number;
}

export interface Combination {
  multiReference: MultiReference;
  beta: number;
}

function share(part: number, whole: number, power: number): number {
  if (part === 0) return 0;
  return power === 1 ? part / whole : Math.min(1, (part / whole) ** (1 / power));
}

function toScore({ hits, inCandidate, inReference }: Tally, beta: number, power: number): Score {
  const precision = share(hits, inCandidate, power);
  const recall = share(hits, inReference, power);
  const squared = beta * beta;
  return { precision, recall, f: share((1 + squared) * precision * recall, squared * precision + recall, 1) };
}

export function addTallies(sum: Tally, tally: Tally): Tally {
  return {
    hits: sum.hits + tally.hits,
    inCandidate: sum.inCandidate + tally.inCandidate,
    inReference: sum.inReference + tally.inReference,
  };
}

/** One score from a tally for each reference; ties go to the earlier. `power` is ROUGE-W's weight, to be undone. */
export function combine(tallies: Tally[], { multiReference, beta }: Combination, power = 1): Score {
  if (multiReference === 'pooled') return toScore(tallies.reduce(addTallies), beta, power);
  let best = { precision: 0, recall: 0, f: 0 };
  let bestRank = 0;
  for (const tally of tallies) {
    const score = toScore(tally, beta, power);
    const rank = multiReference === 'best-f' ? score.f : (tally.rank ?? score.recall);
    if (rank > bestRank) {
      best = score;
      bestRank = rank;
    }
  }
  return best;
}
