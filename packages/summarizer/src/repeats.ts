import { int32Array } from '@keygist/core';
import { Kind, kindOf } from '@keygist/core/internal';
import { isCounted, type Sentences } from './sentences.js';

/** Two sentences nearly repeat each other when the Dice coefficient of their terms reaches this. */
const NEAR = 0.8;
/** A sentence is compared with this many others for each of its terms. Its rarest term finds the one it repeats. */
const COMPARED = 4;

/** Tells whether a sentence is new, and remembers it if so. */
export type Novelty = (sentence: number) => boolean;

/** Refuses a sentence with the same words as an earlier one, whatever its case and punctuation. */
export function refuseRepeats({ document, starts, ends }: Sentences): Novelty {
  const seen = new Set<number>();
  return (sentence) => {
    let low = 0x811c9dc5;
    let high = 0;
    for (let token = starts[sentence]; token < ends[sentence]; token++) {
      if (!isCounted(document, token)) continue;
      low = Math.imul(low ^ (low >>> 15) ^ document.terms[token], 0x85ebca6b);
      high = Math.imul(high ^ (high >>> 13) ^ low, 0xc2b2ae35);
    }
    // A hash of 53 bits stands for the words.
    return seen.size < seen.add((high >>> 11) * 2 ** 32 + (low >>> 0)).size;
  };
}

/** Also refuses a sentence whose content words and numbers are mostly those of an earlier one. */
export function refuseNearRepeats(sentences: Sentences): Novelty {
  const { document, starts, ends } = sentences;
  const isUnseen = refuseRepeats(sentences);
  const kept: number[][] = [];
  const lastSentence = int32Array(document.termCount).fill(-1);
  /** For each term, the latest of the kept sentences that hold it, counted from 1. */
  const holders = int32Array(document.termCount * COMPARED);

  function markTerms(sentence: number): number[] {
    const terms: number[] = [];
    for (let token = starts[sentence]; token < ends[sentence]; token++) {
      const term = document.terms[token];
      if (lastSentence[term] === sentence) continue;
      if (!document.content[token] && kindOf(document, token) !== Kind.Number) continue;
      lastSentence[term] = sentence;
      terms.push(term);
    }
    return terms;
  }

  function isNear(sentence: number, size: number, other: readonly number[]): boolean {
    let shared = 0;
    for (const term of other) if (lastSentence[term] === sentence) shared++;
    return 2 * shared >= NEAR * (size + other.length);
  }

  return (sentence) => {
    const terms = markTerms(sentence);
    for (const term of terms) {
      for (let at = term * COMPARED; at < (term + 1) * COMPARED && holders[at] > 0; at++) {
        if (isNear(sentence, terms.length, kept[holders[at] - 1])) return false;
      }
    }
    if (!isUnseen(sentence)) return false;
    kept.push(terms);
    for (const term of terms) {
      for (let at = (term + 1) * COMPARED - 1; at > term * COMPARED; at--) holders[at] = holders[at - 1];
      holders[term * COMPARED] = kept.length;
    }
    return true;
  };
}
