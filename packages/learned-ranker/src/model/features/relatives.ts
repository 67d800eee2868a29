import { sigmoid } from '@keygist/boosting';
import { firstStart, float64Array, frequencyOf, int32Array } from '@keygist/core';
import { uint8Array } from '@keygist/core/internal';
import { type Shortlist, UNSCORED } from '../shortlist.js';

/** How each shortlisted phrase stands to those that hold it, and to its own parts. Indexed by row. */
export interface Relatives {
  readonly bestLonger: Float64Array;
  readonly bestShorter: Float64Array;
  /** The greatest frequency of a longer phrase. */
  readonly longerFrequency: Int32Array;
  /** How many better rows are as long, and the most that share any one of its words. */
  readonly rankInLength: Uint8Array;
  readonly rankInFamily: Uint8Array;
  /** Indexed by term: the first stage's probabilities, summed over the shortlisted phrases with that term. */
  readonly termMass: Float64Array;
  /** Their sum over all rows, and over the lone words. */
  readonly mass: number;
  readonly loneMass: number;
  /** The greatest frequency of any shortlisted phrase. */
  readonly topFrequency: number;
}

export function findRelatives({ evidence, rows, margins }: Shortlist): Relatives {
  const { phrases, index, document } = evidence;
  const bestLonger = float64Array(rows.length).fill(UNSCORED);
  const bestShorter = float64Array(rows.length).fill(UNSCORED);
  const longerFrequency = int32Array(rows.length);
  const rankInLength = uint8Array(rows.length);
  const rankInFamily = uint8Array(rows.length);
  const termMass = float64Array(document.termCount);
  const rowsOfLength = [0, 0, 0];
  const rowsOfTerm = uint8Array(document.termCount);
  let mass = 0;
  let loneMass = 0;
  let topFrequency = 0;
  for (let row = 0; row < rows.length; row++) {
    const phrase = rows[row];
    const start = firstStart(phrases, phrase);
    const end = start + phrases.lengths[phrase];
    const probability = sigmoid(margins[phrase]);
    mass += probability;
    if (end - start === 1) loneMass += probability;
    rankInLength[row] = rowsOfLength[Math.min(end - start, 3) - 1]++;
    topFrequency = Math.max(topFrequency, frequencyOf(phrases, phrase));
    for (let from = start; from < end; from++) {
      const term = document.terms[from];
      termMass[term] += probability;
      if (document.content[from]) rankInFamily[row] = Math.max(rankInFamily[row], rowsOfTerm[term]++);
      for (let to = from + 1; to <= end && to - from < end - start; to++) {
        const part = index.find(from, to);
        if (part < 0) continue;
        bestShorter[row] = Math.max(bestShorter[row], margins[part]);
        const partRow = margins[part] < margins[rows[rows.length - 1]] ? -1 : rows.indexOf(part);
        if (partRow < 0) continue;
        bestLonger[partRow] = Math.max(bestLonger[partRow], margins[phrase]);
        longerFrequency[partRow] = Math.max(longerFrequency[partRow], frequencyOf(phrases, phrase));
      }
    }
  }
  return {
    bestLonger,
    bestShorter,
    longerFrequency,
    rankInLength,
    rankInFamily,
    termMass,
    mass,
    loneMass,
    topFrequency,
  };
}
