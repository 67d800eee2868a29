import { type Document, perWord } from '@keygist/core';
import { gradesBelowBase, stemmerOf } from '@keygist/core/internal';
import { levelAt } from './byte-table.js';
import { hashText } from './hashing.js';

/** What the ranker needs of a spelling. */
export interface WordTraits {
  readonly stem: number;
  readonly lower: number;
  readonly suffix: number;
  /** Its first and last characters, which in Chinese say what kind of thing it names. */
  readonly initial: number;
  readonly final: number;
  /** The stem of the part after the last hyphen: the "based" of "rule-based". */
  readonly tail: number;
  /** Its length, with a character that stands for a syllable counted as the letters it would take. */
  readonly letters: number;
  readonly hyphenated: boolean;
  readonly digit: boolean;
  readonly inflected: boolean;
  /** How far it looks from a base form. */
  readonly oblique: number;
}

const SYLLABLES = /[\u3040-\u9fff\uac00-\ud7af]/g;

const traitsOf = perWord((word, document): WordTraits => {
  const { lower, key } = word;
  const stem = hashText(/^\d/.test(lower) && !/\p{L}/u.test(lower) ? '0' : stemmerOf(document)(word));
  const parts = lower.split(/[-–]/);
  return {
    stem,
    lower: hashText(lower),
    suffix: hashText(key.slice(-3)),
    initial: key.charCodeAt(0),
    final: key.charCodeAt(key.length - 1),
    tail: parts.length > 1 ? hashText(document.language.stem(parts[parts.length - 1])) : stem,
    letters: lower.length + 2 * (lower.match(SYLLABLES)?.length ?? 0),
    hyphenated: parts.length > 1,
    digit: /\d/.test(lower),
    inflected: key.length < lower.length,
    oblique: gradesBelowBase(lower, document.language),
  };
});

export function traitsByToken(document: Document): WordTraits[] {
  return document.words.map(traitsOf(document));
}

/** Levels of the commonness table to each doubling of the number of documents that hold a word. */
export const LEVELS_PER_DOUBLING = 6;

/** The logarithm of one more than the number of training documents that hold the stem, in doublings. */
export function commonnessIn(table: Uint8Array, stem: number): number {
  return levelAt(table, stem) / LEVELS_PER_DOUBLING;
}
