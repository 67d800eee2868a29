import { float64Array, int32Array } from '../arrays.js';
import type { Document } from '../document/document.js';

/** Distinct phrases, numbered from 0, each with the places where it stands. Variants are one phrase. */
export interface Phrases {
  readonly count: number;
  /** Each phrase's length in tokens. */
  readonly lengths: Int32Array;
  /** The first token of every occurrence: phrase by phrase, and in reading order within each. */
  readonly starts: Int32Array;
  /** Where each phrase's occurrences begin in `starts`, then the number of occurrences. */
  readonly offsets: Int32Array;
}

/** A score for each phrase: finite, never negative, and higher for a better phrase. */
export interface ScoredPhrases {
  readonly phrases: Phrases;
  readonly scores: Float64Array;
}

/** The first token of the phrase's first occurrence. */
export function firstStart({ starts, offsets }: Phrases, phrase: number): number {
  return starts[offsets[phrase]];
}

export function frequencyOf({ offsets }: Phrases, phrase: number): number {
  return offsets[phrase + 1] - offsets[phrase];
}

/** The first token of each of the phrase's occurrences. */
export function occurrencesOf({ starts, offsets }: Phrases, phrase: number): Int32Array {
  return starts.subarray(offsets[phrase], offsets[phrase + 1]);
}

/** Scores each phrase by `score`, which is also given the tokens of its first occurrence. */
export function scorePhrases(
  phrases: Phrases,
  score: (phrase: number, start: number, end: number) => number,
): ScoredPhrases {
  const scores = float64Array(phrases.count);
  for (let phrase = 0; phrase < phrases.count; phrase++) {
    const start = firstStart(phrases, phrase);
    scores[phrase] = score(phrase, start, start + phrases.lengths[phrase]);
  }
  return { phrases, scores };
}

/** Scores each phrase by the sum of its terms' scores. */
export function sumTermScores({ terms }: Document, phrases: Phrases, termScores: ArrayLike<number>): ScoredPhrases {
  return scorePhrases(phrases, (_, start, end) => {
    let sum = 0;
    for (let token = start; token < end; token++) sum += termScores[terms[token]];
    return sum;
  });
}

/** The phrases numbered in `kept`, numbered again in that order. */
export function pickPhrases(phrases: Phrases, kept: readonly number[]): Phrases {
  const lengths = int32Array(kept.length);
  const offsets = int32Array(kept.length + 1);
  for (let at = 0; at < kept.length; at++) {
    lengths[at] = phrases.lengths[kept[at]];
    offsets[at + 1] = offsets[at] + frequencyOf(phrases, kept[at]);
  }
  const starts = int32Array(offsets[kept.length]);
  for (let at = 0; at < kept.length; at++) {
    for (let to = offsets[at], from = phrases.offsets[kept[at]]; to < offsets[at + 1];)
      starts[to++] = phrases.starts[from++];
  }
  return { count: kept.length, lengths, starts, offsets };
}

type Test = (phrase: number, start: number, end: number) => boolean;

/** The numbers of the phrases that pass `test`, which is also given the tokens of their first occurrence. */
export function findPhrases(phrases: Phrases, test: Test): number[] {
  const found: number[] = [];
  for (let phrase = 0; phrase < phrases.count; phrase++) {
    const start = firstStart(phrases, phrase);
    if (test(phrase, start, start + phrases.lengths[phrase])) found.push(phrase);
  }
  return found;
}

/** The scored phrases numbered in `kept`. */
export function pickScored({ phrases, scores }: ScoredPhrases, kept: readonly number[]): ScoredPhrases {
  const picked = float64Array(kept.length);
  for (let at = 0; at < kept.length; at++) picked[at] = scores[kept[at]];
  return { phrases: pickPhrases(phrases, kept), scores: picked };
}

/** The numbers of the phrases that pass `test`, or of all if none does: a text with candidates never gives nothing. */
export function findPhrasesOrAll(phrases: Phrases, test: Test): number[] {
  const found = findPhrases(phrases, test);
  return found.length > 0 ? found : findPhrases(phrases, () => true);
}

/** The phrases that pass `test`, or all of them if none does. */
export function narrowPhrases(phrases: Phrases, test: Test): Phrases {
  return pickPhrases(phrases, findPhrasesOrAll(phrases, test));
}
