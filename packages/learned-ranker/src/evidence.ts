import { continues, float64Array, int32Array, isNoun, Tag } from '@keygist/core';
import { type Candidates, isCapitalized } from './candidates.js';
import { traitsByToken, type WordTraits } from './word-traits.js';

/** The candidates, with what both stages of the ranker read about them. */
export interface Evidence extends Candidates {
  readonly traits: readonly WordTraits[];
  /** For each term: its count, and how common it is in other documents. */
  readonly termCounts: Int32Array;
  readonly commonness: Float64Array;
}

/** Whether the run goes on to the left of a phrase that starts here. */
export function openLeft({ document, members }: Candidates, start: number): boolean {
  return continues(document, start) && members[start - 1] > 0;
}

/** Whether the run goes on to the right of a phrase that ends here. */
export function openRight({ document, members }: Candidates, end: number): boolean {
  return continues(document, end) && members[end] > 0;
}

export function nounLeft(candidates: Candidates, start: number): boolean {
  return openLeft(candidates, start) && isNoun(candidates.tags[start - 1]);
}

export function nounRight(candidates: Candidates, end: number): boolean {
  return openRight(candidates, end) && isNoun(candidates.tags[end]);
}

/** Whether the phrase has capitals that the start of a sentence does not explain, at both ends. */
export function isNamed({ document, tags }: Candidates, start: number, end: number): boolean {
  const explained = end - start === 1 && !continues(document, start) && tags[start] !== Tag.ProperNoun;
  return !explained && isCapitalized(document, start) && isCapitalized(document, end - 1);
}

export function gatherEvidence(candidates: Candidates, commonnessOf: (stem: number) => number): Evidence {
  const { document } = candidates;
  const traits = traitsByToken(document);
  const termCounts = int32Array(document.termCount);
  const commonness = float64Array(document.termCount);
  for (let token = 0; token < document.length; token++) {
    const term = document.terms[token];
    if (termCounts[term]++ === 0) commonness[term] = commonnessOf(traits[token].stem);
  }
  const { tagger, tags, members, index, phrases, viable } = candidates;
  return { document, tagger, tags, members, index, phrases, viable, traits, termCounts, commonness };
}
