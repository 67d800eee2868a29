import { float64Array, int32Array, stemsOf } from '@keygist/core';
import type { Pool } from './pool.js';

/** A sentence keeps its whole score if other documents have this share of its content words. */
const ENOUGH = 1 / 3;
/** What is left of the score of a sentence that has nothing in common with them. */
const UNSUPPORTED = 0.5;
const SEVERAL = -1;

/** A factor for each sentence's score, which sinks what only one document says. */
export function supportIn({ sentences, sources }: Pool): Float64Array {
  const { document, count, starts, ends } = sentences;
  const { terms, content } = document;
  const { ofTerm, count: stemCount } = stemsOf(document);
  /** The one document that holds a stem, counted from 1. */
  const holder = int32Array(stemCount);
  for (let sentence = 0; sentence < count; sentence++) {
    for (let token = starts[sentence], own = sources[sentence] + 1; token < ends[sentence]; token++) {
      const stem = ofTerm[terms[token]];
      holder[stem] = holder[stem] === 0 || holder[stem] === own ? own : SEVERAL;
    }
  }
  return float64Array(count).map((_, sentence) => {
    let words = 0;
    let shared = 0;
    for (let token = starts[sentence]; token < ends[sentence]; token++) {
      words += content[token];
      if (holder[ofTerm[terms[token]]] === SEVERAL) shared += content[token];
    }
    return UNSUPPORTED + (1 - UNSUPPORTED) * Math.min(1, shared / (ENOUGH * words || 1));
  });
}
