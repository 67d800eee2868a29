import { type Graph, GraphBuilder, type Repeats } from '@keygist/graph';
import { float64Array, int32Array } from '../arrays.js';
import { continues, type Document } from '../document/document.js';

/** Bounds the graph's memory. A text whose words could meet more often, of ten megabytes or so, is sampled evenly. */
const MOST_MEETINGS = 5_000_000;

export interface WordGraph {
  readonly graph: Graph;
  /** Each term's vertex, numbered as they first appear, or -1 for a term that is not in the graph. */
  readonly vertexOfTerm: Int32Array;
}

/**
 * The undirected graph of the tokens that `members` marks. Two terms are joined where they stand within `window`
 * tokens of each other in a sentence; `repeats` says whether meeting again adds to the edge's weight.
 */
export function wordGraph(document: Document, members: Uint8Array, window: number, repeats: Repeats): WordGraph {
  const { terms, length } = document;
  const vertexOfTerm = int32Array(document.termCount).fill(-1);
  let size = 0;
  let memberCount = 0;
  for (let token = 0; token < length; token++) {
    memberCount += members[token];
    if (members[token] && vertexOfTerm[terms[token]] < 0) vertexOfTerm[terms[token]] = size++;
  }
  const stride = Math.ceil((memberCount * (window - 1)) / MOST_MEETINGS);
  const builder = new GraphBuilder(size);
  for (let token = 0, wait = 1; token < length; token++) {
    if (!members[token] || --wait > 0) continue;
    wait = stride;
    for (let other = token + 1; other < token + window && continues(document, other); other++) {
      if (!members[other] || terms[other] === terms[token]) continue;
      builder.addUndirectedEdge(vertexOfTerm[terms[token]], vertexOfTerm[terms[other]]);
    }
  }
  return { graph: builder.build(repeats), vertexOfTerm };
}

/** The vertices' scores by term, with 0 for the terms outside the graph. */
export function scoresByTerm({ vertexOfTerm }: WordGraph, vertexScores: Float64Array): Float64Array {
  const scores = float64Array(vertexOfTerm.length);
  for (let term = 0; term < scores.length; term++)
    if (vertexOfTerm[term] >= 0) scores[term] = vertexScores[vertexOfTerm[term]];
  return scores;
}
