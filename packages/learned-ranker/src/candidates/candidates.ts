import { type Document, int32Array, PhraseIndex, type Phrases, type Tagger, tagsOf } from '@keygist/core';
import { forEachNounPhrasePart, Role, rolesOf } from '@keygist/core/internal';
import { pairAcronyms } from './acronyms.js';
import type { Marked } from './edges.js';
import { forEachFrequent, type Visit } from './long-texts.js';
import { rolesInRuns } from './run-roles.js';
import { forEachRunPart } from './runs.js';
import { withVerbsInTerms } from './verbs-in-terms.js';
import { findViable } from './viable.js';

/** Phrases are the parts of runs of nouns and their modifiers in any order, or of the language's shape of noun phrase. */
export const PHRASE_KINDS = ['runs', 'shapes'] as const;
export type PhraseKind = (typeof PHRASE_KINDS)[number];

/** Links count among these, and so does each piece of a word that the tokenizer has cut. */
const MOST_SHAPED_TOKENS = 6;

/** What the phrases are found in. */
export interface Reading extends Marked {
  readonly tagger: Tagger | undefined;
  readonly kind: PhraseKind;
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

function read(document: Document, tagger: Tagger | undefined, kind: PhraseKind): Reading {
  const tags = tagsOf(document, tagger);
  const termCounts = countTerms(document);
  const shaped =
    tagger && kind === 'shapes'
      ? rolesOf(document, tagger, document.language.verbsInTerms ? withVerbsInTerms(document, tags, termCounts) : tags)
      : undefined;
  // A text with words but no noun still gets keywords.
  if (shaped?.some((role) => role & Role.Head)) return { document, tagger, kind, tags, roles: shaped, termCounts };
  return { document, tagger, kind: 'runs', tags, roles: rolesInRuns(document, tags, termCounts), termCounts };
}

function forEachPhrase(reading: Reading, visit: Visit): void {
  if (reading.kind === 'runs') forEachRunPart(reading, visit);
  else forEachNounPhrasePart(reading.roles, MOST_SHAPED_TOKENS, visit);
}

/** The parts of the document's noun phrases. One that holds a token marked in `focus` is viable wherever it stands. */
export function findCandidates(
  document: Document,
  tagger: Tagger | undefined,
  kind: PhraseKind,
  focus?: Uint8Array,
): Candidates {
  const reading = read(document, tagger, kind);
  const { tags, roles, termCounts } = reading;
  const index = new PhraseIndex(document);
  forEachFrequent(
    document,
    focus,
    (visit) => forEachPhrase(reading, visit),
    (start, end) => index.add(start, end),
  );
  const phrases = index.toPhrases();
  const viable = findViable(reading, phrases, focus);
  const acronyms = pairAcronyms(document, index);
  return { document, tagger, kind: reading.kind, tags, roles, termCounts, index, phrases, viable, acronyms };
}
