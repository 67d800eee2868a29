import { uint8Array } from '../arrays.js';
import type { Document } from '../document/document.js';
import { firstStart, type Phrases, type ScoredPhrases } from '../phrases/phrases.js';
import type { Rule } from '../rules.js';

/** How many of the best phrases to keep. */
type Cutoff = (scored: ScoredPhrases, document: Document) => number;

/** Allows for rounding, so that scores which all tie also all reach their own mean. */
const ROUNDING = 1 - 1e-9;

function countFrom(scores: Float64Array, least: number): number {
  let count = 0;
  for (let phrase = 0; phrase < scores.length; phrase++) if (scores[phrase] >= least * ROUNDING) count++;
  return count;
}

function mean(scores: Float64Array): number {
  let sum = 0;
  for (let phrase = 0; phrase < scores.length; phrase++) sum += scores[phrase];
  return sum / scores.length;
}

function median(scores: Float64Array): number {
  const sorted = scores.toSorted();
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function countDistinctWords({ terms, termCount }: Document, phrases: Phrases): number {
  const seen = uint8Array(termCount);
  let count = 0;
  for (let phrase = 0; phrase < phrases.count; phrase++) {
    const start = firstStart(phrases, phrase);
    for (let token = start; token < start + phrases.lengths[phrase]; token++) {
      count += 1 - seen[terms[token]];
      seen[terms[token]] = 1;
    }
  }
  return count;
}

const CUTOFFS = {
  mean: ({ scores }) => countFrom(scores, mean(scores)),
  median: ({ scores }) => countFrom(scores, median(scores)),
  third: ({ phrases }, document) => Math.floor(countDistinctWords(document, phrases) / 3),
  all: ({ phrases }) => phrases.count,
} satisfies Record<string, Cutoff>;

/**
 * Keeps the phrases that reach the mean score, the median or a given number; as many as a third of the candidates'
 * distinct words; or all.
 */
export type Threshold = keyof typeof CUTOFFS | number;

export const THRESHOLD_RULE: Rule = {
  expects: `one of ${Object.keys(CUTOFFS).join(', ')}, or a least score of 0 or more`,
  accepts: (value) =>
    typeof value === 'string' ? Object.hasOwn(CUTOFFS, value) : typeof value === 'number' && value >= 0,
};

/** How many phrases a threshold keeps. Only a least score can keep none. */
export function countKept(threshold: Threshold, scored: ScoredPhrases, document: Document): number {
  if (typeof threshold === 'number') return countFrom(scored.scores, threshold);
  return Math.max(1, CUTOFFS[threshold](scored, document));
}
