import { type Document, float64Array, int32Array, markByTag, Tag, type Tagger } from '@keygist/core';
import type { Graph } from '@keygist/graph';
import { associationOf, countPairs, type Pairs } from './associations.js';

/** Allows for rounding, so that an association equal to the mean never counts as above it. */
const ROUNDING = 1 + 1e-9;

export interface AssociationGraph {
  /** Numbered by term. A term that is no vertex has no edges. */
  readonly graph: Graph;
  /** Marks the tokens whose word is a vertex. */
  readonly topical: Uint8Array;
  /** Each term's association frequency: how many words it is closely associated with. */
  readonly frequencies: Int32Array;
  readonly pairs: Pairs;
  /** A pair is close when its association is above this. */
  readonly close: number;
  readonly meanAssociation: number;
  readonly meanFrequency: number;
}

/** Nouns, adjectives, verbs and adverbs. */
export function isOpenClass(tag: number): boolean {
  return tag >= Tag.Noun && tag <= Tag.Adverb;
}

function sumAssociations(pairs: Pairs): number {
  const { offsets, sentenceCounts } = pairs;
  let sum = 0;
  for (let term = 0; term < sentenceCounts.length; term++) {
    for (let pair = offsets[term]; pair < offsets[term + 1]; pair++) sum += associationOf(pairs, term, pair);
  }
  return sum;
}

function countClosePartners(pairs: Pairs, close: number): Int32Array {
  const { offsets, partners, sentenceCounts } = pairs;
  const frequencies = int32Array(sentenceCounts.length);
  for (let term = 0; term < frequencies.length; term++) {
    for (let pair = offsets[term]; pair < offsets[term + 1]; pair++) {
      if (associationOf(pairs, term, pair) <= close) continue;
      frequencies[term]++;
      frequencies[partners[pair]]++;
    }
  }
  return frequencies;
}

/** An edge for each close pair of vertices, toward the greater frequency, or one each way between equals. */
function drawEdges(pairs: Pairs, close: number, frequencies: Int32Array, least: number): Graph {
  const { offsets, partners } = pairs;
  const size = frequencies.length;
  let capacity = 0;
  for (let term = 0; term < size; term++) if (frequencies[term] >= least) capacity += frequencies[term];
  const sources = int32Array(capacity);
  const targets = int32Array(capacity);
  const weights = float64Array(capacity);
  let count = 0;
  const draw = (source: number, target: number, weight: number): void => {
    sources[count] = source;
    targets[count] = target;
    weights[count++] = weight;
  };
  for (let term = 0; term < size; term++) {
    if (frequencies[term] < least) continue;
    for (let pair = offsets[term]; pair < offsets[term + 1]; pair++) {
      const partner = partners[pair];
      if (frequencies[partner] < least) continue;
      const association = associationOf(pairs, term, pair);
      if (association <= close) continue;
      if (frequencies[term] >= frequencies[partner]) draw(partner, term, association);
      if (frequencies[term] <= frequencies[partner]) draw(term, partner, association);
    }
  }
  return {
    size,
    sources: sources.subarray(0, count),
    targets: targets.subarray(0, count),
    weights: weights.subarray(0, count),
  };
}

/** The topic association graph of section 3.2. */
export function associationGraph(document: Document, tagger: Tagger | undefined): AssociationGraph {
  const topical = markByTag(document, tagger, isOpenClass);
  const pairs = countPairs(document, topical);
  let words = 0;
  for (let term = 0; term < document.termCount; term++) if (pairs.sentenceCounts[term] > 0) words++;
  const meanAssociation = sumAssociations(pairs) / ((words * (words - 1)) / 2 || 1);
  const close = meanAssociation * ROUNDING;

  const frequencies = countClosePartners(pairs, close);
  let total = 0;
  for (let term = 0; term < document.termCount; term++) total += frequencies[term];
  const meanFrequency = total / (words || 1);
  const least = Math.floor(meanFrequency);
  for (let token = 0; token < topical.length; token++) {
    if (frequencies[document.terms[token]] < least) topical[token] = 0;
  }
  return {
    graph: drawEdges(pairs, close, frequencies, least),
    topical,
    frequencies,
    pairs,
    close,
    meanAssociation,
    meanFrequency,
  };
}
