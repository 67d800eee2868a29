import { type Document, int32Array } from '@keygist/core';
import { isWord, perToken, remember } from '@keygist/core/internal';

// A sentence is known by the least hashes of its runs of words, which a near copy mostly shares (Broder, 1997).
// Saved counts hold these numbers, so they rest on lower-case spelling alone: on no stop list, stemmer or hash that
// another package may change. Any change here needs a new version of the stored format.

const RUN = 5;
export const PRINTS_PER_SENTENCE = 4;
/** Fills the places of a sentence with too few runs. Every print is less. */
export const NO_PRINT = 2 ** 31 - 1;

/** A word is counted in one of this many bins. Only words that most documents have matter, and a stray one hides none. */
export const WORD_BINS = 2 ** 16;
const BIN_SHIFT = 16;

/** FNV-1a over UTF-16 units, or 0 for a word with a digit: a stock sentence stays one when its numbers change. */
const hashesOf = perToken(({ lower }): number => {
  let hash = 0x811c9dc5;
  for (let at = 0; at < lower.length; at++) hash = Math.imul(hash ^ lower.charCodeAt(at), 0x01000193);
  return /\p{N}/u.test(lower) ? 0 : hash;
});

function printOf(hashes: Int32Array, start: number, end: number): number {
  let hash = 0;
  for (let at = start; at < end; at++) {
    hash = Math.imul(hash ^ hashes[at], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash >>> 2;
}

/** Puts a print among the sentence's, which start at `first` and stay in rising order. */
function keepLeast(prints: Int32Array, first: number, print: number): void {
  for (let at = first; at < first + PRINTS_PER_SENTENCE && print !== prints[at]; at++) {
    if (print < prints[at]) [prints[at], print] = [print, prints[at]];
  }
}

function findPrints(document: Document): Int32Array {
  const { sentenceStarts, sentenceCount } = document;
  const hashOf = hashesOf(document);
  const prints = int32Array(PRINTS_PER_SENTENCE * sentenceCount).fill(NO_PRINT);
  const hashes = int32Array(document.length);
  for (let sentence = 0; sentence < sentenceCount; sentence++) {
    const first = PRINTS_PER_SENTENCE * sentence;
    let length = 0;
    for (let token = sentenceStarts[sentence]; token < sentenceStarts[sentence + 1]; token++) {
      if (!isWord(document, token) || (hashes[length] = hashOf(token)) === 0) continue;
      if (++length >= RUN) keepLeast(prints, first, printOf(hashes, length - RUN, length));
    }
    if (length > 0 && length < RUN) prints[first] = printOf(hashes, 0, length);
  }
  return prints;
}

/** `PRINTS_PER_SENTENCE` numbers for each sentence. */
export function printsOf(document: Document): Int32Array {
  return remember(document, findPrints, findPrints);
}

export function binOf(document: Document, token: number): number {
  return hashesOf(document)(token) >>> BIN_SHIFT;
}

/** The bins of the document's content words, each once. Words with digits have bin 0, which is never counted. */
export function binsOf(document: Document): Set<number> {
  const hashOf = hashesOf(document);
  const bins = new Set<number>();
  for (let token = 0; token < document.length; token++) {
    if (document.content[token]) bins.add(hashOf(token) >>> BIN_SHIFT);
  }
  bins.delete(0);
  return bins;
}
