import { type Document, float64Array, int32Array } from '@keygist/core';
import { uint8Array } from '@keygist/core/internal';
import type { Candidates } from '../candidates/candidates.js';
import { hashViable, type Lexicon } from './lexicon.js';
import { groupByStem, type StemFacts } from './stems.js';
import { measureStyle, type Style } from './style.js';
import { Traits } from './word-traits.js';

/** The candidates, with what both stages of the ranker read about them. */
export interface Evidence extends Candidates {
  readonly traits: Traits;
  /** Whether the model has learned anything of this language's words. */
  readonly knowsWords: boolean;
  /** Each viable phrase's `labelLevel`, by its number. */
  readonly labelLevels: Uint8Array;
  /** How common each term is in other documents. */
  readonly commonness: Float64Array;
  readonly stems: StemFacts;
  readonly style: Style;
  /** What counts and positions are multiplied by, so that a book looks like the longest texts that have labels. */
  readonly shrink: number;
}

const LONGEST_LABELLED = 12_000;

/** The table is large, and reads that follow each other closely wait for memory together. */
function lookUpLabels(candidates: Candidates, traits: Traits, lexicon: Lexicon): Uint8Array {
  const { viable, phrases } = candidates;
  const hashes = hashViable(candidates, traits);
  const levels = uint8Array(phrases.count);
  for (let at = 0; at < viable.length; at++) levels[viable[at]] = lexicon.labelLevelOf(hashes[at]);
  return levels;
}

/** Writes each term's stem and its commonness. All numbers have one stem in the lexicon, but are not one word. */
function readStems(
  { terms, termCount }: Document,
  traits: Traits,
  lexicon: Lexicon,
  hashes: Int32Array,
  commonness: Float64Array,
): void {
  // Each term's first token, found with no branch to mispredict.
  for (let token = 0, term = 0; term < termCount; token++) {
    hashes[term] = token;
    term += Number(terms[token] === term);
  }
  for (let term = 0; term < termCount; term++) {
    const token = hashes[term];
    const stem = traits.stem(token);
    commonness[term] = lexicon.commonnessOf(stem);
    hashes[term] = traits.digit(token) ? 0 : stem;
  }
}

/** `lexicon` is undefined for a model that does not know the language's words. */
export function gatherEvidence(candidates: Candidates, lexicon: Lexicon | undefined): Evidence {
  const { document, tagger, kind, tags, roles, index, phrases, termCounts, viable, acronyms } = candidates;
  const traits = new Traits(document, lexicon !== undefined);
  const commonness = float64Array(document.termCount);
  const hashes = int32Array(document.termCount);
  if (lexicon) readStems(document, traits, lexicon, hashes, commonness);
  // prettier-ignore
  const evidence = {
    document, tagger, kind, tags, roles, index, phrases, viable, acronyms, termCounts, traits, commonness,
    knowsWords: lexicon !== undefined,
    labelLevels: lexicon ? lookUpLabels(candidates, traits, lexicon) : uint8Array(phrases.count),
    stems: groupByStem(candidates, hashes),
    style: measureStyle(candidates, commonness),
    shrink: NaN,
  };
  // Had the field begun as a whole number, V8 would throw away all of the ranker's code at the first long text.
  evidence.shrink = Math.min(1, LONGEST_LABELLED / document.length);
  return evidence;
}
