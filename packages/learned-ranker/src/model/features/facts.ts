import { type Document, type Phrases } from '@keygist/core';
import type { Evidence } from '../evidence.js';
import type { Shortlist } from '../shortlist.js';
import { findRelatives, type Relatives } from './relatives.js';
import { measureProse, tallySurroundings } from './surroundings.js';

/** All that the features are read from. */
export interface Facts {
  readonly document: Document;
  readonly phrases: Phrases;
  readonly evidence: Evidence;
  readonly shortlist: Shortlist;
  readonly tallies: Float64Array;
  readonly relatives: Relatives;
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
  };
}
