import { type Document, int32Array, type LengthOptions, markByTag, Tag, type Tagger } from '@keygist/core';
import { departureOf } from '@keygist/core/internal';
import { associationOf, countPairs, type Pairs } from './associations.js';

/** Allows for rounding, so that an association equal to the mean never counts as above it. */
const ROUNDING = 1 + 1e-9;

/** The topic association graph, numbered by term. Its edges are too many to keep, and `forEachEdge` gives them. */
export interface AssociationGraph {
  /** Marks the tokens whose word is a vertex. */
  readonly topical: Uint8Array;
  /** Each term's association frequency: how many words it is closely associated with. */
  readonly frequencies: Int32Array;
  readonly pairs: Pairs;
  /** A pair is close when its association is above this. */
  readonly close: number;
  readonly meanAssociation: number;
  readonly meanFrequency: number;
  readonly departure: number;
}

/** Nouns, adjectives, verbs and adverbs. */
export function isOpenClass(tag: number): boolean {
  return tag >= Tag.Noun && tag <= Tag.Adverb;
}

function sumAssociations(pairs: Pairs): number {
  let sum = 0;
  for (const block of pairs.blocks) {
    for (let pair = 0; pair < block.count; pair++) sum += associationOf(pairs, block, pair);
  }
  return sum;
}

/** For each term, the number of its pairs whose association is above `close`. */
function countClosePairs(pairs: Pairs, close: number): Int32Array {
  const frequencies = int32Array(pairs.sentenceCounts.length);
  for (const block of pairs.blocks) {
    for (let pair = 0; pair < block.count; pair++) {
      const isClose = Number(associationOf(pairs, block, pair) > close);
      frequencies[block.terms[pair]] += isClose;
      frequencies[block.partners[pair]] += isClose;
    }
  }
  return frequencies;
}

/** An edge for each close pair of vertices, toward the greater frequency, or one each way between equals. */
export function forEachEdge(
  { pairs, close, frequencies, meanFrequency, departure }: AssociationGraph,
  visit: (source: number, target: number, weight: number) => void,
): void {
  const least = Math.floor(meanFrequency);
  for (const block of pairs.blocks) {
    for (let pair = 0; pair < block.count; pair++) {
      const term = block.terms[pair];
      const partner = block.partners[pair];
      if (frequencies[term] < least || frequencies[partner] < least) continue;
      const association = associationOf(pairs, block, pair);
      if (association <= close) continue;
      const weight = association * (1 + departure * (block.together[pair] - 1));
      if (frequencies[term] >= frequencies[partner]) visit(partner, term, weight);
      if (frequencies[term] <= frequencies[partner]) visit(term, partner, weight);
    }
  }
}

/** The topic association graph of section 3.2. */
export function associationGraph(
  document: Document,
  tagger: Tagger | undefined,
  options: Partial<LengthOptions>,
): AssociationGraph {
  const { terms, termCount } = document;
  const departure = departureOf(document, options);
  const topical = markByTag(document, tagger, isOpenClass);
  const pairs = countPairs(document, topical, departure);
  let words = 0;
  for (let term = 0; term < termCount; term++) if (pairs.sentenceCounts[term] > 0) words++;
  const meanAssociation = sumAssociations(pairs) / ((words * (words - 1)) / 2 || 1);
  const close = meanAssociation * ROUNDING;

  const frequencies = countClosePairs(pairs, close);
  let total = 0;
  for (let term = 0; term < termCount; term++) total += frequencies[term];
  const meanFrequency = total / (words || 1);
  const least = Math.floor(meanFrequency);
  for (let token = 0; token < topical.length; token++) {
    if (frequencies[terms[token]] < least || pairs.sentenceCounts[terms[token]] === 0) topical[token] = 0;
  }
  return { topical, frequencies, pairs, close, meanAssociation, meanFrequency, departure };
}
