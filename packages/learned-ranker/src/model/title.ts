import type { Document } from '@keygist/core';
import { Casing, isNoun, isWord } from '@keygist/core/internal';

const SHORTEST = 3;
const LONGEST = 22;
/** How far to look for a word's usual spelling. */
const NEARBY = 400;

/** Whether the word has a capital that only the start of a sentence explains, straight after a word that has none. */
function startsAfresh({ words, terms, content, length }: Document, tags: Uint8Array, token: number): boolean {
  if (words[token].casing !== Casing.Capitalized && words[token].text !== 'A') return false;
  if (words[token - 1].casing !== Casing.Lower || !content[token - 1]) return false;
  if (!content[token]) return true;
  for (let other = 0; other < Math.min(length, NEARBY); other++) {
    if (terms[other] === terms[token] && words[other].casing === Casing.Lower) return true;
  }
  return !isNoun(tags[token]);
}

/**
 * The token after the title, or 0. A text that was given none may open with one: as a line of its own, or run into the
 * first sentence where the line breaks were lost.
 */
export function findTitleEnd(document: Document, tags: Uint8Array): number {
  if (document.bodyToken > 0 || document.sentenceCount < 2) return document.bodyToken;
  const end = document.sentenceStarts[1];
  if (end <= LONGEST && isWord(document, end - 1)) return end;
  for (let token = SHORTEST; token < Math.min(end, LONGEST); token++) {
    if (startsAfresh(document, tags, token)) return token;
  }
  return 0;
}
