import { int32Array } from '@keygist/core';
import type { Candidates } from '../candidates/candidates.js';
import { tableSize } from './byte-table.js';
import { findTitleEnd } from './title.js';

/** The document's words by stem, so that "encrypts" speaks for "encryption". */
export interface StemFacts {
  /** Each term's stem, numbered as they first appear. */
  readonly stemOf: Int32Array;
  readonly stemCounts: Int32Array;
  readonly titleEnd: number;
  /** The stems numbered below this stand in the title. */
  readonly titleStems: number;
}

/** `hashes` has each term's stem, or 0 for a term that shares none. Core's `stemsOf` would read every word again. */
export function groupByStem({ document, tags, termCounts }: Candidates, hashes: Int32Array): StemFacts {
  const stemOf = int32Array(hashes.length);
  const stemCounts = int32Array(hashes.length);
  // Each stem's first term, counted from 1.
  const slots = int32Array(tableSize(2 * hashes.length, Infinity));
  const mask = slots.length - 1;
  for (let term = 0, stems = 0; term < hashes.length; term++) {
    let slot = hashes[term] & mask;
    while (slots[slot] > 0 && hashes[slots[slot] - 1] !== hashes[term]) slot = (slot + 1) & mask;
    stemOf[term] = slots[slot] > 0 ? stemOf[slots[slot] - 1] : stems++;
    if (hashes[term] !== 0) slots[slot] ||= term + 1;
    stemCounts[stemOf[term]] += termCounts[term];
  }
  const titleEnd = findTitleEnd(document, tags);
  let titleStems = 0;
  for (let token = 0; token < titleEnd; token++) titleStems = Math.max(titleStems, stemOf[document.terms[token]] + 1);
  return { stemOf, stemCounts, titleEnd, titleStems };
}
