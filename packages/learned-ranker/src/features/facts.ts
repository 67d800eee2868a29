import { type Document, type Phrases, Tag } from '@keygist/core';
import { pairAcronyms } from '../acronyms.js';
import type { Evidence } from '../evidence.js';
import type { Shortlist } from '../shortlist.js';
import { findFullNames } from '../wholes.js';
import { findRelatives, type Relatives } from './relatives.js';
import { measureProse, tallySurroundings } from './surroundings.js';

/** What sort of text a document is, as far as the text itself shows. */
export interface Style {
  readonly properShare: number;
  readonly pronounShare: number;
  /** Of "we" and "our". */
  readonly authorShare: number;
  readonly meanCommonness: number;
  readonly contentShare: number;
}

/** All that the features are read from. */
export interface Facts {
  readonly document: Document;
  readonly phrases: Phrases;
  readonly evidence: Evidence;
  readonly shortlist: Shortlist;
  readonly tallies: Float64Array;
  readonly relatives: Relatives;
  readonly acronyms: ReadonlyMap<number, number>;
  /** For a surname's phrase, the full name's. */
  readonly fullNames: ReadonlyMap<number, number>;
  readonly style: Style;
}

const AUTHORS = new Set(['we', 'our']);

function measureStyle({ document, tags, commonness }: Evidence): Style {
  const { length, content, terms } = document;
  let proper = 0;
  let pronouns = 0;
  let authors = 0;
  let common = 0;
  let words = 0;
  for (let token = 0; token < length; token++) {
    if (tags[token] === Tag.ProperNoun) proper++;
    if (tags[token] === Tag.Pronoun) {
      pronouns++;
      if (AUTHORS.has(document.words[token].lower)) authors++;
    }
    common += content[token] * commonness[terms[token]];
    words += content[token];
  }
  return {
    properShare: proper / length,
    pronounShare: pronouns / length,
    authorShare: authors / length,
    meanCommonness: common / (words || 1),
    contentShare: words / length,
  };
}

export function gatherFacts(shortlist: Shortlist): Facts {
  const { evidence, rows } = shortlist;
  const prose = measureProse(evidence.document);
  return {
    document: evidence.document,
    phrases: evidence.phrases,
    evidence,
    shortlist,
    tallies: tallySurroundings(evidence, rows, prose),
    relatives: findRelatives(shortlist),
    acronyms: pairAcronyms(evidence),
    fullNames: findFullNames(evidence, rows),
    style: measureStyle(evidence),
  };
}
