import { Tag } from '@keygist/core';
import { hashText, mix } from './hash.js';
import { FIRST_CODE, type Layout, Table } from './table.js';

/** How often the training text gives a word its usual tag. `Always` settles the tag without the model. */
export const Certainty = { Rare: 0, Often: 1, Mostly: 2, Always: 3 } as const;

/** The tags that an entry lists as possible, a bit each. */
export const LISTED_TAGS = [Tag.Noun, Tag.ProperNoun, Tag.Adjective, Tag.Verb, Tag.Participle, Tag.Adverb];
export const LEXICON_LAYOUT: Layout = { valueBytes: 2, reach: 64 };
export const UNKNOWN = 0;

export const LONGEST_SUFFIX = 5;

/** Gives the entry for the hash of a lower-case word or of a suffix, or `UNKNOWN`. */
export type Lexicon = (hash: number) => number;

/** An entry is two bytes of six bits: the usual tag with its certainty, and the possible tags. */
export function entryOf(usual: number, certainty: number, possible: number): number {
  return usual | (certainty << 4) | (possible << 8);
}

export function usualTag(entry: number): number {
  return entry & 15;
}

export function certaintyOf(entry: number): number {
  return (entry >> 4) & 3;
}

export function possibleTags(entry: number): number {
  return entry >> 8;
}

/** Words with a capital have suffixes of their own, as most of them are names. */
export function hashSuffix(lower: string, length: number, capital: boolean): number {
  return mix(capital ? 2 : 3, hashText(lower, lower.length - length));
}

/** The hash under which all the forms of a word may have one entry. */
export function hashKey(key: string): number {
  return mix(4, hashText(key));
}

/** The entry of the word's longest listed suffix. */
export function guessEntry(lower: string, capital: boolean, lexicon: Lexicon): number {
  let entry = UNKNOWN;
  for (let length = Math.min(LONGEST_SUFFIX, lower.length - 1); length >= 0 && entry === UNKNOWN; length--) {
    entry = lexicon(hashSuffix(lower, length, capital));
  }
  return entry;
}

export function readLexicon(text: string): Lexicon {
  const table = new Table(text, LEXICON_LAYOUT);
  return (hash) => {
    const offset = table.find(hash);
    return offset === 0 ? UNKNOWN : table.bytes.getUint16(offset, true) - FIRST_CODE * 0x101;
  };
}
