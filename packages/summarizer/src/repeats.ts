import { type Document, int32Array } from '@keygist/core';
import { Flag, Kind, kindOf } from '@keygist/core/internal';
import { isCounted, type Sentences } from './sentences.js';

/** Two sentences may repeat each other when the Dice coefficient of their claims' terms reaches this. */
const NEAR = 0.8;
/** A sentence is compared with this many others for each of its terms. Its rarest term finds the one it repeats. */
const COMPARED = 4;

const SYMBOL = /^[\p{Sc}\p{Sm}%]/u;
const DASH = /^\p{Pd}$/u;

/** Tells whether a sentence is new, and remembers it if so. */
export type Novelty = (sentence: number) => boolean;

/** Whether a mark is part of what is said: a currency, a comparison, or the sign of a number. */
function isSign(document: Document, token: number): boolean {
  const { text } = document.words[token];
  if (SYMBOL.test(text)) return true;
  const { flags, length } = document;
  return (
    DASH.test(text) &&
    token + 1 < length &&
    (flags[token + 1] & (Flag.Kind | Flag.Attached)) === (Kind.Number | Flag.Attached)
  );
}

/** Whether adding this token can reverse a statement. Where a language lists no negations, any stop word may be one. */
function canReverse(document: Document, token: number): boolean {
  if (!isCounted(document, token)) return isSign(document, token);
  const { negations, contrasts } = document.language;
  const { lower, stop } = document.words[token];
  return negations.size === 0 ? stop : negations.has(lower) || contrasts.has(lower);
}

/** A hash of the tokens that can reverse a sentence, in any order. */
function polarityOf({ document, starts, ends }: Sentences, sentence: number): number {
  let polarity = 0;
  for (let token = starts[sentence]; token < ends[sentence]; token++) {
    const term = document.terms[token];
    if (canReverse(document, token)) polarity = (polarity + Math.imul(term + 1, term + 0x9e3779b9)) | 0;
  }
  return polarity;
}

/** What a sentence asserts, as the distinct terms of its content words and numbers. */
interface Claim {
  readonly sentence: number;
  readonly terms: readonly number[];
}

/** The words that stand once in a sentence, in order. */
function singleTerms({ document, starts, ends }: Sentences, sentence: number): number[] {
  const terms = document.terms
    .subarray(starts[sentence], ends[sentence])
    .filter((_, at) => isCounted(document, starts[sentence] + at));
  return [...terms].filter((term) => terms.indexOf(term) === terms.lastIndexOf(term));
}

/** Whether two words have changed places around a third, as in "Ann sued Tom" and "Tom sued Ann". A moved clause has not. */
function swapsRoles(sentences: Sentences, one: number, other: number): boolean {
  const order = singleTerms(sentences, one);
  let highest = -1;
  let highestAfterHigher = -1;
  for (const term of singleTerms(sentences, other)) {
    const place = order.indexOf(term);
    if (place < 0) continue;
    if (place < highestAfterHigher) return true;
    if (place < highest) highestAfterHigher = place;
    else highest = place;
  }
  return false;
}

/** Refuses a sentence with the same words and signs as an earlier one, whatever its case and punctuation. */
export function refuseRepeats({ document, starts, ends }: Sentences): Novelty {
  const seen = new Set<number>();
  return (sentence) => {
    let low = 0x811c9dc5;
    let high = 0;
    for (let token = starts[sentence]; token < ends[sentence]; token++) {
      if (!isCounted(document, token) && !isSign(document, token)) continue;
      low = Math.imul(low ^ (low >>> 15) ^ document.terms[token], 0x85ebca6b);
      high = Math.imul(high ^ (high >>> 13) ^ low, 0xc2b2ae35);
    }
    // A hash of 53 bits stands for the words.
    return seen.size < seen.add((high >>> 11) * 2 ** 32 + (low >>> 0)).size;
  };
}

/**
 * Also refuses a sentence that is an earlier one with a few words more or fewer. One word in place of another may be its
 * opposite, so that is never a repeat, and nor is a sentence that differs in a negation or a sign.
 */
export function refuseNearRepeats(sentences: Sentences): Novelty {
  const { document, starts, ends } = sentences;
  const isUnseen = refuseRepeats(sentences);
  const kept: Claim[] = [];
  const lastSentence = int32Array(document.termCount).fill(-1);
  /** For each term, the latest of the kept sentences that hold it, counted from 1. */
  const holders = int32Array(document.termCount * COMPARED);

  function markClaim(sentence: number): Claim {
    const terms: number[] = [];
    for (let token = starts[sentence]; token < ends[sentence]; token++) {
      const term = document.terms[token];
      if (lastSentence[term] === sentence || (!document.content[token] && kindOf(document, token) !== Kind.Number))
        continue;
      lastSentence[term] = sentence;
      terms.push(term);
    }
    return { sentence, terms };
  }

  function repeats({ sentence, terms }: Claim, other: Claim): boolean {
    const fewer = Math.min(terms.length, other.terms.length);
    if (2 * fewer < NEAR * (terms.length + other.terms.length)) return false;
    let shared = 0;
    for (const term of other.terms) if (lastSentence[term] === sentence) shared++;
    if (shared < fewer || polarityOf(sentences, sentence) !== polarityOf(sentences, other.sentence)) return false;
    return !swapsRoles(sentences, sentence, other.sentence);
  }

  return (sentence) => {
    const claim = markClaim(sentence);
    for (const term of claim.terms) {
      for (let at = term * COMPARED; at < (term + 1) * COMPARED && holders[at] > 0; at++) {
        if (repeats(claim, kept[holders[at] - 1])) return false;
      }
    }
    if (!isUnseen(sentence)) return false;
    kept.push(claim);
    for (const term of claim.terms) {
      for (let at = (term + 1) * COMPARED - 1; at > term * COMPARED; at--) holders[at] = holders[at - 1];
      holders[term * COMPARED] = kept.length;
    }
    return true;
  };
}
