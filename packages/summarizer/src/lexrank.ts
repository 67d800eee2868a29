import { float64Array, int32Array, stemsOf } from '@keygist/core';
import { type Graph, pageRank } from '@keygist/graph';
import type { Scorer } from './scorer.js';
import type { Sentences } from './sentences.js';

const DAMPING = 0.85;

/** A sparse matrix with a row for each sentence and a column for each stem. */
interface Vectors {
  readonly rows: number[];
  readonly stems: number[];
  readonly values: number[];
  readonly stemCount: number;
}

/** Each sentence's content words by term frequency times inverse sentence frequency, scaled to length 1. */
function unitVectors({ document, count, starts, ends }: Sentences): Vectors {
  const { ofTerm, count: stemCount } = stemsOf(document);
  const rows: number[] = [];
  const stems: number[] = [];
  const values: number[] = [];
  const holders = int32Array(stemCount);
  const lastCell = int32Array(stemCount).fill(-1);
  for (let sentence = 0; sentence < count; sentence++) {
    const first = values.length;
    for (let token = starts[sentence]; token < ends[sentence]; token++) {
      if (!document.content[token]) continue;
      const stem = ofTerm[document.terms[token]];
      if (lastCell[stem] < first) {
        lastCell[stem] = values.push(0) - 1;
        rows.push(sentence);
        stems.push(stem);
        holders[stem]++;
      }
      values[lastCell[stem]]++;
    }
  }
  const squares = float64Array(count);
  for (let cell = 0; cell < values.length; cell++) {
    values[cell] *= Math.log(1 + count / holders[stems[cell]]);
    squares[rows[cell]] += values[cell] ** 2;
  }
  for (let cell = 0; cell < values.length; cell++) values[cell] /= Math.sqrt(squares[rows[cell]]);
  return { rows, stems, values, stemCount };
}

/** Sentences, then stems, weighted so that two steps lead from one sentence to another in proportion to their cosine. */
function throughStems({ rows, stems, values, stemCount }: Vectors, count: number): Graph {
  const cells = values.length;
  const totals = float64Array(stemCount);
  for (let cell = 0; cell < cells; cell++) totals[stems[cell]] += values[cell];
  const sources = int32Array(2 * cells);
  const targets = int32Array(2 * cells);
  const weights = float64Array(2 * cells);
  for (let cell = 0; cell < cells; cell++) {
    sources[cell] = targets[cells + cell] = rows[cell];
    targets[cell] = sources[cells + cell] = count + stems[cell];
    weights[cell] = values[cell] * totals[stems[cell]];
    weights[cells + cell] = values[cell];
  }
  return { size: count + stemCount, sources, targets, weights };
}

/**
 * Continuous LexRank: PageRank over the sentences, joined by the cosine of their words. Erkan and Radev, 2004.
 * The walk passes through the stems, which gives the same ranks without visiting every pair of sentences. Word weights
 * come from the document's own sentences, not from a corpus. Scores average 1.
 */
export const lexRank: Scorer = {
  name: 'lexrank',
  score(sentences) {
    const { count } = sentences;
    const graph = throughStems(unitVectors(sentences), count);
    const bias = float64Array(graph.size).fill(1, 0, count);
    const ranks = pageRank(graph, { damping: Math.sqrt(DAMPING), bias }).subarray(0, count);
    const mean = ranks.reduce((sum, rank) => sum + rank, 0) / count;
    return { scores: ranks.map((rank) => rank / mean) };
  },
};
