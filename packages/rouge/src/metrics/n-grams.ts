import type { Tally } from '../score.js';
import { extendHash, slotOf } from '../text/vocabulary.js';
import { scratch } from './scratch.js';

/** Zeros between calls. */
const endScratch = scratch();
const countScratch = scratch();
const usedScratch = scratch();

function sameGram(a: number[], endOfA: number, b: number[], endOfB: number, n: number): boolean {
  for (let back = 1; back <= n; back++) {
    if (a[endOfA - back] !== b[endOfB - back]) return false;
  }
  return true;
}

/** The slot that holds the n-gram before `end` in `terms`, or the free slot where it would go. */
function find(ends: Int32Array, candidate: number[], terms: number[], end: number, n: number): number {
  let hash = 0;
  for (let index = end - n; index < end; index++) hash = extendHash(hash, terms[index]);
  let slot = slotOf(hash, ends.length);
  while (ends[slot] !== 0 && !sameGram(candidate, ends[slot], terms, end, n)) slot = (slot + 1) & (ends.length - 1);
  return slot;
}

/** ROUGE-N: the shared n-grams, each counted as often as the text with fewer of it has it. They run across lines. */
export function tallyNGrams(candidate: number[], reference: number[], n: number): Tally {
  const inCandidate = Math.max(0, candidate.length - n + 1);
  const inReference = Math.max(0, reference.length - n + 1);
  // A hash table of the candidate's n-grams. A slot holds the index after an n-gram's first occurrence, or 0.
  const ends = endScratch(2 * candidate.length);
  const counts = countScratch(candidate.length + 1);
  const used = usedScratch(candidate.length);

  let distinct = 0;
  for (let end = n; end <= candidate.length; end++) {
    const slot = find(ends, candidate, candidate, end, n);
    if (ends[slot] === 0) {
      ends[slot] = end;
      counts[end] = 0;
      used[distinct++] = slot;
    }
    counts[ends[slot]]++;
  }
  let hits = 0;
  for (let end = n; end <= reference.length; end++) {
    const first = ends[find(ends, candidate, reference, end, n)];
    if (first !== 0 && counts[first]-- > 0) hits++;
  }
  while (distinct > 0) ends[used[--distinct]] = 0;
  return { hits, inCandidate, inReference };
}
