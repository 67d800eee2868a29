import { Tag } from '@keygist/core';
import { isNounOrAdjective } from '@keygist/core/internal';
import type { Sentence } from './examples.js';

/** Makes a headline of a text by blanking words, so that the others keep their offsets. */
type Abridge = (text: string) => string;

function capitalize(word: string): string {
  return word[0].toUpperCase() + word.slice(1);
}

const RECASINGS: readonly ((text: string, abridge: Abridge) => string)[] = [
  (text) => text.toLowerCase(),
  (text) => text.toUpperCase(),
  (text, abridge) => abridge(text).toUpperCase(),
  (text, abridge) => abridge(text).replace(/[\p{L}'’]+/gu, capitalize),
  (text, abridge) => abridge(text).replace(/[\p{L}'’]{4,}/gu, capitalize),
  (text) => text.replace(/^\p{L}|[\p{L}'’]{4,}/gu, capitalize).replace(/\.$/, ' '),
];

/** The text in lower case, in capitals or as a headline, which lacks its full stop and whatever `omitted` matches. */
export function recase(text: string, random: () => number, omitted?: RegExp): string {
  const abridge: Abridge = (whole) =>
    (omitted ? whole.replace(omitted, (word) => ' '.repeat(word.length)) : whole).replace(/\.$/, ' ');
  const recased = RECASINGS[Math.floor(random() * RECASINGS.length)](text, abridge);
  return recased.length === text.length ? recased : text;
}

/** The sentence's runs of nouns and adjectives, as headings of their own. */
export function headingsOf({ text, tokens, position }: Sentence): Sentence[] {
  const headings: Sentence[] = [];
  for (let first = 0, last = 0; last < tokens.length; last++) {
    if (!isNounOrAdjective(tokens[last].tag)) first = last + 1;
    else if (!isNounOrAdjective(tokens[last + 1]?.tag ?? Tag.Other)) {
      const run = tokens.slice(first, last + 1);
      if (!run.some(({ tag }) => tag === Tag.Noun)) continue;
      const heading = ' '.repeat(run[0].start) + capitalize(text.slice(run[0].start, tokens[last].end));
      headings.push({ text: heading, tokens: run, position });
    }
  }
  return headings;
}
