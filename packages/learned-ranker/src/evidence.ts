import { float64Array, Tag } from '@keygist/core';
import { continues, endsRun, isNoun } from '@keygist/core/internal';
import type { Candidates } from './candidates.js';
import { measureStyle, type Style } from './style.js';
import { isCapitalized } from './viable.js';
import { traitsByToken, type WordTraits } from './word-traits.js';

/** The candidates, with what both stages of the ranker read about them. */
export interface Evidence extends Candidates {
  readonly traits: readonly WordTraits[];
  /** How common each term is in other documents. */
  readonly commonness: Float64Array;
  readonly style: Style;
}

/** Whether the run goes on to the left of a phrase that starts here. */
export function openLeft({ document, members }: Candidates, start: number): boolean {
  return continues(document, start) && members[start - 1] > 0 && !endsRun(document, start - 1);
}

/** Whether the run goes on to the right of a phrase that ends here. */
export function openRight({ document, members }: Candidates, end: number): boolean {
  return continues(document, end) && members[end] > 0 && !endsRun(document, end - 1);
}

export function nounLeft(candidates: Candidates, start: number): boolean {
  return openLeft(candidates, start) && isNoun(candidates.tags[start - 1]);
}

/** Whether the phrase has capitals that the start of a sentence does not explain, at both ends. */
export function isNamed({ document, tags }: Candidates, start: number, end: number): boolean {
  const explained = end - start === 1 && !continues(document, start) && tags[start] !== Tag.ProperNoun;
  return !explained && isCapitalized(document, start) && isCapitalized(document, end - 1);
}

export function gatherEvidence(candidates: Candidates, commonnessOf: (stem: number) => number): Evidence {
  const { document } = candidates;
  const traits = traitsByToken(document);
  const commonness = float64Array(document.termCount);
  for (let token = 0, term = 0; term < document.termCount; token++) {
    if (document.terms[token] === term) commonness[term++] = commonnessOf(traits[token].stem);
  }
  const { tagger, tags, members, index, phrases, termCounts, viable } = candidates;
  return {
    document,
    tagger,
    tags,
    members,
    index,
    phrases,
    viable,
    traits,
    termCounts,
    commonness,
    style: measureStyle(candidates, commonness),
  };
}
