import { type Document, int32Array, PhraseIndex } from '@keygist/core';
import { continues, isWord } from '@keygist/core/internal';

/** What stands on one side of each term. */
interface Side {
  /** How many times a word does. */
  readonly total: Int32Array;
  /** How many different words do. */
  readonly distinct: Int32Array;
}

export interface Neighbours {
  readonly left: Side;
  readonly right: Side;
  /** For each token, how many times the document has its term straight after the previous token's. */
  readonly pairFrequencies: Int32Array;
}

/** Whether this token and the one before are words of one chunk: no punctuation, number or break parts them. */
export function followsWord(document: Document, token: number): boolean {
  return token > 0 && continues(document, token) && isWord(document, token) && isWord(document, token - 1);
}

/** Counts the pairs of adjacent words, stop words included. */
export function countNeighbours(document: Document): Neighbours {
  const { terms, termCount, length } = document;
  const left = { total: int32Array(termCount), distinct: int32Array(termCount) };
  const right = { total: int32Array(termCount), distinct: int32Array(termCount) };
  const pairs = new PhraseIndex(document);
  const pairAt = int32Array(length).fill(-1);
  const frequencies = int32Array(length);
  for (let token = 1; token < length; token++) {
    if (!followsWord(document, token)) continue;
    pairAt[token] = pairs.add(token - 1, token + 1);
    left.total[terms[token]]++;
    right.total[terms[token - 1]]++;
    if (++frequencies[pairAt[token]] > 1) continue;
    left.distinct[terms[token]]++;
    right.distinct[terms[token - 1]]++;
  }
  const pairFrequencies = int32Array(length);
  for (let token = 1; token < length; token++)
    if (pairAt[token] >= 0) pairFrequencies[token] = frequencies[pairAt[token]];
  return { left, right, pairFrequencies };
}
