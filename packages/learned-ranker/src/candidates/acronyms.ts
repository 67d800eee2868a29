import type { Document, PhraseIndex } from '@keygist/core';
import { Casing, continues, isWord } from '@keygist/core/internal';

const MOST_LETTERS = 8;

function lettersOf({ words }: Document, token: number): string | undefined {
  const { casing, text } = words[token];
  if ((casing !== Casing.Upper && casing !== Casing.Mixed) || text.length > MOST_LETTERS + 1) return undefined;
  const letters = text.replace(/(?<=\p{Lu})s$|\P{L}/gu, '').toLowerCase();
  return letters.length > 1 ? letters : undefined;
}

/**
 * The first token of the words that end at `end` and spell the letters, or -1. Letters are matched from the right, and
 * the first must begin a word (Schwartz and Hearst, 2003).
 */
function longFormStart(document: Document, end: number, letters: string): number {
  let letter = letters.length - 1;
  for (let token = end - 1; token >= 0 && token >= end - letters.length - 2 && isWord(document, token); token--) {
    const { lower } = document.words[token];
    for (let at = lower.length - 1; at >= 0 && document.content[token]; at--) {
      if (lower[at] !== letters[letter] || (letter === 0 && at > 0 && lower[at - 1] !== '-')) continue;
      if (letter-- === 0) return token;
    }
    if (!continues(document, token)) break;
  }
  return -1;
}

/** The first token of the words that end at `end` and have the letters for initials, or -1. */
function initialsStart(document: Document, end: number, letters: string): number {
  let left = letters;
  for (let token = end - 1; token >= 0 && token >= end - letters.length - 2 && isWord(document, token); token--) {
    const initials = document.words[token].lower.replace(/(?<=[^-])[^-]|-/g, '');
    if (left.endsWith(initials)) left = left.slice(0, -initials.length);
    else if (document.content[token]) break;
    if (left === '') return token;
  }
  return -1;
}

function closingBracket({ words, length }: Document, open: number): number {
  for (let token = open + 2; token < Math.min(open + MOST_LETTERS + 4, length); token++) {
    if (words[token].text === ')' || words[token].text === ',' || words[token].text === ';') return token;
  }
  return -1;
}

/** Pairs each acronym's phrase with its long form's, both ways, where the text has "long form (LF)" or "LF (long form)". */
export function pairAcronyms(document: Document, index: PhraseIndex): Map<number, number> {
  const pairs = new Map<number, number>();
  const pair = (short: number, end: number): void => {
    const letters = lettersOf(document, short);
    if (letters === undefined) return;
    const byInitials = initialsStart(document, end, letters);
    const start = byInitials >= 0 ? byInitials : longFormStart(document, end, letters);
    const [acronym, longForm] = [index.find(short, short + 1), start < 0 ? -1 : index.find(start, end)];
    if (acronym >= 0 && longForm >= 0 && acronym !== longForm) pairs.set(acronym, longForm).set(longForm, acronym);
  };
  for (let open = 1; open < document.length; open++) {
    if (isWord(document, open) || document.words[open].text !== '(') continue;
    const close = closingBracket(document, open);
    if (close === open + 2) pair(open + 1, open);
    else if (close > 0) pair(open - 1, close);
  }
  return pairs;
}
