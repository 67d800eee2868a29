import type { Tally } from '../score.js';
import { extendHash, slotOf } from '../text/vocabulary.js';
import { scratch } from './scratch.js';

const endScratch = scratch();
const countScratch = scratch();

function sameGram(a: number[], endOfA: number, b: number[], endOfB: number, n: number): boolean {
  for (let back = 1; back <= n; back++) {
    if (a[endOfA - back] !== b[endOfB - back]) return false;
  }
  return true;
}

/** ROUGE-N: the shared n-grams, each counted as often as the text with fewer of it has it. They run across lines. */
export function tallyNGrams(candidate: number[], reference: number[], n: number): Tally {
  // A hash table of the candidate's n-grams, at most half full. A slot holds the index after the n-gram, or 0.
  const size = 2 << (32 - Math.clz32(candidate.length));
  const ends = endScratch(size).fill(0, 0, size);
  const counts = countScratch(size).fill(0, 0, size);

  function find(terms: number[], end: number): number {
    let hash = 0;
    for (let index = end - n; index < end; index++) hash = extendHash(hash, terms[index]);
    let slot = slotOf(hash, size);
    while (ends[slot] !== 0 && !sameGram(candidate, ends[slot], terms, end, n)) slot = (slot + 1) & (size - 1);
    return slot;
  }

  for (let end = n; end <= candidate.length; end++) {
    const slot = find(candidate, end);
    ends[slot] = end;
    counts[slot]++;
  }
  let hits = 0;
  for (let end = n; end <= reference.length; end++) {
    if (counts[find(reference, end)]-- > 0) hits++;
  }
  return {
    hits,
    inCandidate: Math.max(0, candidate.length - n + 1),
    inReference: Math.max(0, reference.length - n + 1),
  };
}
