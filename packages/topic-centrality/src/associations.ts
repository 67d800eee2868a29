import { type Document, int32Array } from '@keygist/core';

/** A sentence with more distinct words than this is counted as several, which bounds its pairs. */
const LARGEST_PIECE = 48;

/** Every pair of terms that share a sentence, once, with the earlier term first. */
export interface Pairs {
  /** How many sentences hold each term. */
  readonly sentenceCounts: Int32Array;
  /** Where each term's pairs begin in the next two arrays, then the number of pairs. */
  readonly offsets: Int32Array;
  readonly partners: Int32Array;
  /** How many sentences hold both terms. */
  readonly together: Int32Array;
}

interface Pieces {
  /** Each piece's distinct terms in ascending order, then -1. */
  readonly entries: Int32Array;
  readonly length: number;
  readonly sentenceCounts: Int32Array;
  readonly mostPairs: number;
}

function cutPieces({ terms, termCount, sentenceStarts, sentenceCount }: Document, members: Uint8Array): Pieces {
  const entries = int32Array(terms.length + sentenceCount + Math.ceil(terms.length / LARGEST_PIECE));
  const sentenceCounts = int32Array(termCount);
  const lastPiece = int32Array(termCount).fill(-1);
  let length = 0;
  let mostPairs = 0;
  for (let sentence = 0, token = 0; sentence < sentenceCount;) {
    const first = length;
    const end = sentenceStarts[sentence + 1];
    for (; token < end && length - first < LARGEST_PIECE; token++) {
      const term = terms[token];
      if (!members[token] || lastPiece[term] === first) continue;
      lastPiece[term] = first;
      sentenceCounts[term]++;
      mostPairs += length - first;
      let at = length++;
      for (; at > first && entries[at - 1] > term; at--) entries[at] = entries[at - 1];
      entries[at] = term;
    }
    entries[length++] = -1;
    if (token === end) sentence++;
  }
  return { entries, length, sentenceCounts, mostPairs };
}

/** Counts the sentences that each pair of the marked words shares (equation 4), visiting no other pair. */
export function countPairs(document: Document, members: Uint8Array): Pairs {
  const { termCount } = document;
  const { entries, length, sentenceCounts, mostPairs } = cutPieces(document, members);
  // Linked lists of each term's entries, counted from 1.
  const firstEntry = int32Array(termCount);
  const nextEntry = int32Array(length);
  for (let entry = length - 1; entry >= 0; entry--) {
    if (entries[entry] < 0) continue;
    nextEntry[entry] = firstEntry[entries[entry]];
    firstEntry[entries[entry]] = entry + 1;
  }

  const capacity = Math.min(mostPairs, (termCount * (termCount - 1)) / 2);
  const partners = int32Array(capacity);
  const together = int32Array(capacity);
  const offsets = int32Array(termCount + 1);
  const lastPair = int32Array(termCount).fill(-1);
  for (let term = 0, count = 0; term < termCount; term++) {
    const first = count;
    for (let entry = firstEntry[term]; entry > 0; entry = nextEntry[entry - 1]) {
      for (let later = entry; entries[later] >= 0; later++) {
        const partner = entries[later];
        if (lastPair[partner] < first) partners[(lastPair[partner] = count++)] = partner;
        together[lastPair[partner]]++;
      }
    }
    offsets[term + 1] = count;
  }
  return { sentenceCounts, offsets, partners, together };
}

/** Lexical association (equation 6): of the sentences that hold either term, the share that hold both. */
export function associationOf({ sentenceCounts, partners, together }: Pairs, term: number, pair: number): number {
  return together[pair] / (sentenceCounts[term] + sentenceCounts[partners[pair]] - together[pair]);
}
