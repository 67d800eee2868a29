import { type Document, int32Array } from '@keygist/core';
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

/** For each term, a linked list of the words that follow it. Token 0 follows nothing, so 0 ends a list. */
function linkFollowers(document: Document): { first: Int32Array; next: Int32Array } {
  const { terms, termCount, length } = document;
  const first = int32Array(termCount);
  const next = int32Array(length);
  for (let token = length - 1; token > 0; token--) {
    if (!followsWord(document, token)) continue;
    next[token] = first[terms[token - 1]];
    first[terms[token - 1]] = token;
  }
  return { first, next };
}

/** Counts the pairs of adjacent words, stop words included. */
export function countNeighbours(document: Document): Neighbours {
  const { terms, termCount, length } = document;
  const left = { total: int32Array(termCount), distinct: int32Array(termCount) };
  const right = { total: int32Array(termCount), distinct: int32Array(termCount) };
  const pairFrequencies = int32Array(length);
  const { first, next } = linkFollowers(document);
  const timesAfter = int32Array(termCount);
  for (let term = 0; term < termCount; term++) {
    for (let token = first[term]; token > 0; token = next[token]) {
      left.total[terms[token]]++;
      right.total[term]++;
      if (++timesAfter[terms[token]] > 1) continue;
      left.distinct[terms[token]]++;
      right.distinct[term]++;
    }
    for (let token = first[term]; token > 0; token = next[token]) pairFrequencies[token] = timesAfter[terms[token]];
    for (let token = first[term]; token > 0; token = next[token]) timesAfter[terms[token]] = 0;
  }
  return { left, right, pairFrequencies };
}
