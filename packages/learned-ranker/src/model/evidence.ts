import { float64Array } from '@keygist/core';
import type { Candidates } from '../candidates/candidates.js';
import { measureStyle, type Style } from './style.js';
import { traitsByToken, type WordTraits } from './word-traits.js';

/** The candidates, with what both stages of the ranker read about them. */
export interface Evidence extends Candidates {
  readonly traits: readonly WordTraits[];
  /** Whether the model has learned anything of this language's words. */
  readonly knowsWords: boolean;
  /** How common each term is in other documents. */
  readonly commonness: Float64Array;
  readonly style: Style;
  /** What counts and positions are multiplied by, so that a book looks like the longest texts that have labels. */
  readonly shrink: number;
}

const LONGEST_LABELLED = 12_000;

/** `commonnessOf` is undefined for a model that does not know the language's words. */
export function gatherEvidence(candidates: Candidates, commonnessOf: ((stem: number) => number) | undefined): Evidence {
  const { document, tagger, kind, tags, roles, index, phrases, termCounts, viable, acronyms } = candidates;
  const traits = traitsByToken(document);
  const commonness = float64Array(document.termCount);
  for (let token = 0, term = 0; commonnessOf && term < document.termCount; token++) {
    if (document.terms[token] === term) commonness[term++] = commonnessOf(traits[token].stem);
  }
  // prettier-ignore
  return {
    document, tagger, kind, tags, roles, index, phrases, viable, acronyms, termCounts, traits, commonness,
    knowsWords: commonnessOf !== undefined,
    style: measureStyle(candidates, commonness),
    shrink: Math.min(1, LONGEST_LABELLED / document.length),
  };
}
