import { firstStart, int32Array } from '@keygist/core';
import type { Candidates } from '../candidates/candidates.js';
import { levelAt } from './byte-table.js';
import { combine } from './hashing.js';
import type { Traits } from './word-traits.js';

/** What the training documents taught of a language's words and phrases, each by its hash. */
export interface Lexicon {
  /** The logarithm of one more than the number of documents that hold the stem, in doublings. */
  commonnessOf(stem: number): number;
  /** The phrase's `labelLevel`. */
  labelLevelOf(phrase: number): number;
}

/** Levels of the commonness table to each doubling of the number of documents that hold a word. */
export const LEVELS_PER_DOUBLING = 6;
const RATE_BANDS = 18;

/** One level for how many documents have a phrase for a label and how many hold it. It is 0 if none has. */
export function labelLevel(labelled: number, held: number): number {
  if (labelled === 0) return 0;
  const times = Math.min(Math.round(1.3 * Math.log(labelled)), 4);
  const rate = Math.round(14 + 2.2 * Math.log(labelled / (held + 2)));
  return 1 + RATE_BANDS * times + Math.min(Math.max(rate, 0), RATE_BANDS - 1);
}

/** How often a phrase of this level is a label, from 0 for never up to 5. */
export function timesLabelled(level: number): number {
  return Math.ceil(level / RATE_BANDS);
}

/** That against how often it stands in a text: its keyphraseness (Medelyan, Frank and Witten, 2009). */
export function labelRate(level: number): number {
  return (level - 1) % RATE_BANDS;
}

/** The hash of the stems from `start` up to `end`. */
export function hashPhrase(traits: Traits, start: number, end: number): number {
  let hash = 0;
  for (let token = start; token < end; token++) hash = combine(hash, traits.stem(token));
  return hash;
}

export function hashViable({ phrases, viable }: Candidates, traits: Traits): Int32Array {
  const hashes = int32Array(viable.length);
  for (let at = 0; at < viable.length; at++) {
    const start = firstStart(phrases, viable[at]);
    hashes[at] = hashPhrase(traits, start, start + phrases.lengths[viable[at]]);
  }
  return hashes;
}

export function toLexicon(commonness: Uint8Array, labels: Uint8Array): Lexicon {
  return {
    commonnessOf: (stem) => levelAt(commonness, stem) / LEVELS_PER_DOUBLING,
    labelLevelOf: (phrase) => levelAt(labels, phrase),
  };
}
