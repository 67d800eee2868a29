import { limitWordPairs } from '../errors.js';
import type { Tally } from '../score.js';
import { scratch } from './scratch.js';

const MOST_PAIRS = 1e9;

/** Zeros between calls. */
const countScratch = scratch();

function countPairs(length: number, gap: number): number {
  const reach = Math.max(0, Math.min(gap + 1, length - 1));
  return reach * length - (reach * (reach + 1)) / 2;
}

function positionsByTerm(terms: number[]): Map<number, number[]> {
  const positions = new Map<number, number[]>();
  terms.forEach((term, index) => {
    const earlier = positions.get(term);
    if (earlier) earlier.push(index);
    else positions.set(term, [index]);
  });
  return positions;
}

function forEachFollower(terms: number[], positions: number[], gap: number, visit: (term: number) => void): void {
  for (const position of positions) {
    const last = Math.min(position + gap + 1, terms.length - 1);
    for (let index = position + 1; index <= last; index++) visit(terms[index]);
  }
}

/**
 * ROUGE-S: the shared ordered pairs of words with at most `gap` words between them. Pairs are counted for one first
 * word at a time, so memory stays linear however many there are.
 */
export function tallySkipBigrams(candidate: number[], reference: number[], termCount: number, gap: number): Tally {
  const inCandidate = countPairs(candidate.length, gap);
  const inReference = countPairs(reference.length, gap);
  limitWordPairs('ROUGE-S', inCandidate + inReference, MOST_PAIRS);

  const counts = countScratch(termCount);
  const referencePositions = positionsByTerm(reference);
  let hits = 0;
  for (const [first, positions] of positionsByTerm(candidate)) {
    const matching = referencePositions.get(first);
    if (!matching) continue;
    forEachFollower(candidate, positions, gap, (second) => counts[second]++);
    forEachFollower(reference, matching, gap, (second) => {
      if (counts[second] === 0) return;
      counts[second]--;
      hits++;
    });
    forEachFollower(candidate, positions, gap, (second) => (counts[second] = 0));
  }
  return { hits, inCandidate, inReference };
}
