import { type Document, int32Array } from '@keygist/core';

/** A sentence with more distinct words than this is counted as several, which bounds its pairs. */
const LARGEST_PIECE = 48;
/** A text with more pairs than this has them counted anew, a block at a time, whenever they are needed. */
const LARGEST_BLOCK = 1 << 23;

/** Pairs of terms, as parallel arrays that may be longer than `count`. */
export interface PairBlock {
  readonly count: number;
  /** The earlier term of the next block's first pair. */
  readonly next: number;
  readonly terms: Int32Array;
  readonly partners: Int32Array;
  /** How many sentences hold both terms. */
  readonly together: Int32Array;
}

/** Every pair of terms that share a sentence, once, with the earlier term first. */
export interface Pairs {
  /** How many sentences hold each term; 0 for one that takes no part. */
  readonly sentenceCounts: Int32Array;
  /** A block holds good only until the next is taken. */
  readonly blocks: Iterable<PairBlock>;
}

interface Pieces {
  /** Each piece's distinct terms in ascending order, then -1. */
  readonly entries: Int32Array;
  readonly length: number;
  readonly sentenceCounts: Int32Array;
}

function cutPieces({ terms, termCount, sentenceStarts, sentenceCount }: Document, members: Uint8Array): Pieces {
  const entries = int32Array(terms.length + sentenceCount + Math.ceil(terms.length / LARGEST_PIECE));
  const sentenceCounts = int32Array(termCount);
  const lastPiece = int32Array(termCount).fill(-1);
  let length = 0;
  for (let sentence = 0, token = 0; sentence < sentenceCount;) {
    const first = length;
    const end = sentenceStarts[sentence + 1];
    for (; token < end && length - first < LARGEST_PIECE; token++) {
      const term = terms[token];
      if (!members[token] || lastPiece[term] === first) continue;
      lastPiece[term] = first;
      sentenceCounts[term]++;
      let at = length++;
      for (; at > first && entries[at - 1] > term; at--) entries[at] = entries[at - 1];
      entries[at] = term;
    }
    entries[length++] = -1;
    if (token === end) sentence++;
  }
  return { entries, length, sentenceCounts };
}

/**
 * Takes out a share of the terms that stand in one sentence only, the latest first. They are all fully associated with
 * each other, so in a long text they swamp the graph. A text that repeats no word has no others, and keeps them.
 */
function dropPassingTerms({ sentenceCounts }: Pieces, share: number): void {
  if (share === 0 || !sentenceCounts.some((count) => count > 1)) return;
  for (let term = Math.round((1 - share) * sentenceCounts.length); term < sentenceCounts.length; term++) {
    if (sentenceCounts[term] === 1) sentenceCounts[term] = 0;
  }
}

/** The entries of the terms that take part, with a linked list of each term's, counted from 1. */
interface Postings {
  readonly entries: Int32Array;
  readonly firstEntry: Int32Array;
  readonly nextEntry: Int32Array;
  readonly mostPairs: number;
}

function linkEntries({ entries, length, sentenceCounts }: Pieces): Postings {
  const firstEntry = int32Array(sentenceCounts.length);
  const nextEntry = int32Array(length);
  let mostPairs = 0;
  for (let entry = length - 1, kept = length, later = 0; entry >= 0; entry--) {
    const term = entries[entry];
    if (term >= 0 && sentenceCounts[term] === 0) continue;
    entries[--kept] = term;
    if (term < 0) {
      later = 0;
    } else {
      mostPairs += later++;
      nextEntry[kept] = firstEntry[term];
      firstEntry[term] = kept + 1;
    }
  }
  return { entries, firstEntry, nextEntry, mostPairs };
}

/** Counts the next block of pairs into the arrays of the one before. */
function countBlock({ entries, firstEntry, nextEntry }: Postings, previous: PairBlock): PairBlock {
  const { terms, partners, together } = previous;
  const lastPair = int32Array(firstEntry.length).fill(-1);
  let term = previous.next;
  let count = 0;
  for (; term < firstEntry.length && count < LARGEST_BLOCK; term++) {
    const first = count;
    for (let entry = firstEntry[term]; entry > 0; entry = nextEntry[entry - 1]) {
      for (let later = entry; entries[later] >= 0; later++) {
        const partner = entries[later];
        if (lastPair[partner] >= first) {
          together[lastPair[partner]]++;
        } else {
          terms[count] = term;
          partners[count] = partner;
          together[count] = 1;
          lastPair[partner] = count++;
        }
      }
    }
  }
  return { count, next: term, terms, partners, together };
}

/** Counts the sentences that each pair of the marked words shares (equation 4), visiting no other pair. */
export function countPairs(document: Document, members: Uint8Array, departure: number): Pairs {
  const { termCount } = document;
  const pieces = cutPieces(document, members);
  dropPassingTerms(pieces, departure);
  const postings = linkEntries(pieces);
  const capacity = Math.min(postings.mostPairs, (termCount * (termCount - 1)) / 2, LARGEST_BLOCK + termCount);
  const column = (): Int32Array => int32Array(capacity);
  const room = { count: 0, next: 0, terms: column(), partners: column(), together: column() };
  function* countBlocks(): Generator<PairBlock> {
    for (let block: PairBlock = room; block.next < termCount;) yield (block = countBlock(postings, block));
  }
  const blocks = capacity < LARGEST_BLOCK ? [countBlock(postings, room)] : { [Symbol.iterator]: countBlocks };
  return { sentenceCounts: pieces.sentenceCounts, blocks };
}

/** Lexical association (equation 6): of the sentences that hold either term, the share that hold both. */
export function associationOf(
  { sentenceCounts }: Pairs,
  { terms, partners, together }: PairBlock,
  pair: number,
): number {
  return together[pair] / (sentenceCounts[terms[pair]] + sentenceCounts[partners[pair]] - together[pair]);
}
