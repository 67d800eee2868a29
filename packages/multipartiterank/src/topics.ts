import { type Document, firstStart, float64Array, int32Array, type Phrases, stemsOf } from '@keygist/core';

/** Groups merge while their phrases share, on average, more than this much of their stems. */
const LEAST_OVERLAP = 0.25;

/** For each pair of phrases, row by row: the stems that both have, over the stems that either has. */
function overlapMatrix(document: Document, phrases: Phrases): Float64Array {
  const { count } = phrases;
  const { ofTerm } = stemsOf(document);
  const overlaps = float64Array(count * count);
  const stemCounts = int32Array(count);
  const phrasesOfStem = new Map<number, number[]>();
  for (let phrase = 0; phrase < count; phrase++) {
    const start = firstStart(phrases, phrase);
    const related: number[] = [];
    for (let token = start; token < start + phrases.lengths[phrase]; token++) {
      const stem = ofTerm[document.terms[token]];
      let others = phrasesOfStem.get(stem);
      if (!others) phrasesOfStem.set(stem, (others = []));
      else if (others[others.length - 1] === phrase) continue;
      for (const other of others) if (overlaps[phrase * count + other]++ === 0) related.push(other);
      others.push(phrase);
      stemCounts[phrase]++;
    }
    for (const other of related) {
      const shared = overlaps[phrase * count + other];
      const overlap = shared / (stemCounts[phrase] + stemCounts[other] - shared);
      overlaps[phrase * count + other] = overlaps[other * count + phrase] = overlap;
    }
  }
  return overlaps;
}

/** Groups of items under average linkage. Each goes by the number of its lowest item. */
class Groups {
  /** For each item, a lower one of its group, or itself. */
  readonly parents: Int32Array;
  private readonly sizes: Int32Array;
  private readonly similarities: Float64Array;

  constructor(count: number, similarities: Float64Array) {
    this.parents = int32Array(count);
    for (let item = 0; item < count; item++) this.parents[item] = item;
    this.sizes = int32Array(count).fill(1);
    this.similarities = similarities;
  }

  /** The most similar other group above the least overlap, or -1. A tie goes to `favourite`, then to the lowest. */
  nearest(group: number, favourite: number): number {
    const { similarities, sizes } = this;
    const row = group * sizes.length;
    let nearest = favourite;
    let best = favourite < 0 ? LEAST_OVERLAP : similarities[row + favourite];
    for (let other = 0; other < sizes.length; other++) {
      if (similarities[row + other] <= best || sizes[other] === 0 || other === group) continue;
      nearest = other;
      best = similarities[row + other];
    }
    return nearest;
  }

  merge(kept: number, absorbed: number): void {
    const { similarities, sizes } = this;
    const count = sizes.length;
    const share = sizes[absorbed] / (sizes[kept] + sizes[absorbed]);
    for (let other = 0; other < count; other++) {
      const change = share * (similarities[absorbed * count + other] - similarities[kept * count + other]);
      if (change !== 0) similarities[other * count + kept] = similarities[kept * count + other] += change;
    }
    sizes[kept] += sizes[absorbed];
    sizes[absorbed] = 0;
    this.parents[absorbed] = kept;
  }
}

/**
 * Each phrase's topic, named by its lowest-numbered phrase: agglomerative clustering with average linkage. Following
 * a chain of nearest neighbours until two are each other's finds the merges in quadratic time rather than cubic.
 */
export function clusterTopics(document: Document, phrases: Phrases): Int32Array {
  const groups = new Groups(phrases.count, overlapMatrix(document, phrases));
  const topics = groups.parents;
  for (let phrase = 0; phrase < phrases.count; phrase++) {
    const chain = topics[phrase] === phrase ? [phrase] : [];
    while (chain.length > 0) {
      const last = chain[chain.length - 1];
      const previous = chain.length > 1 ? chain[chain.length - 2] : -1;
      const nearest = groups.nearest(last, previous);
      if (nearest < 0) break;
      if (nearest !== previous) {
        chain.push(nearest);
      } else {
        groups.merge(Math.min(last, previous), Math.max(last, previous));
        chain.length = Math.max(1, chain.length - 2);
      }
    }
    topics[phrase] = topics[topics[phrase]];
  }
  return topics;
}
