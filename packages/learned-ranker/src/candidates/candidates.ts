import { type Document, int32Array, PhraseIndex, type Phrases, type Tagger, tagsOf } from '@keygist/core';
import { pairAcronyms } from './acronyms.js';
import type { Marked } from './edges.js';
import { forEachFrequent } from './long-texts.js';
import { markMembers } from './members.js';
import { forEachRunPart } from './runs.js';
import { findViable } from './viable.js';

/** Phrases are the parts of runs of nouns and their modifiers in any order, or of the language's shape of noun phrase. */
export const PHRASE_KINDS = ['runs', 'shapes'] as const;
export type PhraseKind = (typeof PHRASE_KINDS)[number];

/** What the phrases are found in. */
export interface Reading extends Marked {
  readonly tagger: Tagger | undefined;
  readonly termCounts: Int32Array;
}

export interface Candidates extends Reading {
  readonly index: PhraseIndex;
  readonly phrases: Phrases;
  /** The phrases worth scoring. */
  readonly viable: readonly number[];
  /** For an acronym that the text defines, its long form, and the other way round. */
  readonly acronyms: ReadonlyMap<number, number>;
}

function countTerms({ terms, termCount }: Document): Int32Array {
  const counts = int32Array(termCount);
  for (let token = 0; token < terms.length; token++) counts[terms[token]]++;
  return counts;
}

/** The parts of the document's noun phrases. One that holds a token marked in `focus` is viable wherever it stands. */
export function findCandidates(
  document: Document,
  tagger: Tagger | undefined,
  kind: PhraseKind,
  focus?: Uint8Array,
): Candidates {
  const tags = tagsOf(document, tagger);
  void kind;
  const termCounts = countTerms(document);
  const members = markMembers(document, tags, termCounts);
  const reading = { document, tagger, tags, members, termCounts };
  const index = new PhraseIndex(document);
  forEachFrequent(
    document,
    focus,
    (visit) => forEachRunPart(reading, visit),
    (start, end) => index.add(start, end),
  );
  const phrases = index.toPhrases();
  const viable = findViable(reading, phrases, focus);
  return {
    document,
    tagger,
    tags,
    members,
    termCounts,
    index,
    phrases,
    viable,
    acronyms: pairAcronyms(document, index),
  };
}
