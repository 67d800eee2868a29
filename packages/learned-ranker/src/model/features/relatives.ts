import { sigmoid } from '@keygist/boosting';
import { firstStart, float64Array, frequencyOf } from '@keygist/core';
import { type Shortlist, UNSCORED } from '../shortlist.js';

/** How each phrase stands to the shortlisted phrases that hold it, and to its own parts. Indexed by phrase. */
export interface Relatives {
  readonly bestLonger: Float64Array;
  readonly bestShorter: Float64Array;
  /** The greatest frequency of a longer phrase. */
  readonly longerFrequency: Float64Array;
  /** Indexed by term: the first stage's probabilities, summed over the shortlisted phrases with that term. */
  readonly termMass: Float64Array;
  readonly mass: number;
  /** The greatest frequency of any shortlisted phrase. */
  readonly topFrequency: number;
}

export function findRelatives({ evidence, rows, margins }: Shortlist): Relatives {
  const { phrases, index, document } = evidence;
  const bestLonger = float64Array(phrases.count).fill(UNSCORED);
  const bestShorter = float64Array(phrases.count).fill(UNSCORED);
  const longerFrequency = float64Array(phrases.count);
  const termMass = float64Array(document.termCount);
  let mass = 0;
  let topFrequency = 0;
  for (const phrase of rows) {
    const start = firstStart(phrases, phrase);
    const end = start + phrases.lengths[phrase];
    const probability = sigmoid(margins[phrase]);
    mass += probability;
    topFrequency = Math.max(topFrequency, frequencyOf(phrases, phrase));
    for (let from = start; from < end; from++) {
      termMass[document.terms[from]] += probability;
      for (let to = from + 1; to <= end && to - from < end - start; to++) {
        const part = index.find(from, to);
        if (part < 0) continue;
        bestShorter[phrase] = Math.max(bestShorter[phrase], margins[part]);
        bestLonger[part] = Math.max(bestLonger[part], margins[phrase]);
        longerFrequency[part] = Math.max(longerFrequency[part], frequencyOf(phrases, phrase));
      }
    }
  }
  return { bestLonger, bestShorter, longerFrequency, termMass, mass, topFrequency };
}
