import { type Document, firstStart, float64Array, int32Array, type Phrases } from '@keygist/core';
import type { Graph } from '@keygist/graph';

/** Each occurrence is joined to this many of those that follow it, where the paper joins it to all. */
const REACH = 16;

/** Every occurrence of every phrase, in reading order. */
function listOccurrences(document: Document, phrases: Phrases): { starts: Int32Array; owners: Int32Array } {
  const total = phrases.offsets[phrases.count];
  const phraseAt = int32Array(document.length).fill(-1);
  for (let phrase = 0; phrase < phrases.count; phrase++) {
    for (let at = phrases.offsets[phrase]; at < phrases.offsets[phrase + 1]; at++)
      phraseAt[phrases.starts[at]] = phrase;
  }
  const starts = int32Array(total);
  const owners = int32Array(total);
  for (let token = 0, at = 0; at < total; token++) {
    if (phraseAt[token] < 0) continue;
    starts[at] = token;
    owners[at++] = phraseAt[token];
  }
  return { starts, owners };
}

/** For each pair of phrases of different topics, row by row: the sum of 1 / distance between their occurrences. */
export function weighByDistance(document: Document, phrases: Phrases, topics: Int32Array): Float64Array {
  const { count, lengths } = phrases;
  const { starts, owners } = listOccurrences(document, phrases);
  const weights = float64Array(count * count);
  for (let at = 0; at < starts.length; at++) {
    const one = owners[at];
    const last = starts[at] + lengths[one] - 1;
    for (let next = at + 1; next <= at + REACH && next < starts.length; next++) {
      const other = owners[next];
      if (topics[one] === topics[other]) continue;
      weights[other * count + one] = weights[one * count + other] += 1 / (starts[next] - last);
    }
  }
  return weights;
}

/**
 * Adds, to each edge into a topic's first phrase, alpha × e^(1 / position) times the edges from the same source into
 * the topic's other phrases. Row `target` of `weights` holds the edges into that phrase.
 */
export function promoteFirstPhrases(weights: Float64Array, phrases: Phrases, topics: Int32Array, alpha: number): void {
  const { count } = phrases;
  for (let phrase = 0; phrase < count; phrase++) {
    const first = topics[phrase];
    if (first === phrase) continue;
    const boost = alpha * Math.exp(1 / (firstStart(phrases, first) + 1));
    for (let source = 0; source < count; source++) {
      weights[first * count + source] += boost * weights[phrase * count + source];
    }
  }
}

/** The graph whose edge from `source` to `target` weighs `matrix[target * size + source]`. */
export function graphOf(size: number, matrix: Float64Array): Graph {
  let edges = 0;
  for (let cell = 0; cell < matrix.length; cell++) if (matrix[cell] > 0) edges++;
  const graph = { size, sources: int32Array(edges), targets: int32Array(edges), weights: float64Array(edges) };
  for (let target = 0, edge = 0; target < size; target++) {
    for (let source = 0; source < size; source++) {
      if (matrix[target * size + source] === 0) continue;
      graph.sources[edge] = source;
      graph.targets[edge] = target;
      graph.weights[edge++] = matrix[target * size + source];
    }
  }
  return graph;
}
