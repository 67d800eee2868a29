import type { Language } from '@keygist/languages';
import { classAt, UNSPACED } from './characters.js';
import { CLOSES, Flag, type TokenBuffer } from './tokens.js';

/** Spaces also part clauses, names and the items of a list, which are shorter. These count characters. */
const SHORTEST_SENTENCE = 30;
const SHORTEST_OPENING = 20;
const SHORTEST_CLOSE = 15;
const LONGEST_ABBREVIATION = 4;

function isUnbrokenFor(text: string, start: number, length: number): boolean {
  return start + length <= text.length && !/\s/.test(text.slice(start, start + length));
}

/** Marks where sentences may close in a language that ends them with a space, and keeps full stops for abbreviations. */
export function markClosingSpaces(text: string, tokens: TokenBuffer, first: number, language: Language): void {
  const { starts, ends, flags, count } = tokens;
  const wordAt = (token: number): string => text.slice(starts[token], ends[token]);
  for (let token = first + 1, opened = starts[first]; token < count; token++) {
    if (flags[token] & Flag.BlockStart || flags[token - 1] & CLOSES) opened = starts[token];
    if (!(classAt(text, ends[token - 1] - 1) & UNSPACED)) continue;
    if (flags[token] & Flag.Attached) {
      const abbreviated = wordAt(token - 1).length <= LONGEST_ABBREVIATION || classAt(text, ends[token]) & UNSPACED;
      if (abbreviated && wordAt(token) === '.') flags[token] &= ~CLOSES;
    } else if (
      text[ends[token - 1]] === ' ' &&
      classAt(text, starts[token]) & UNSPACED &&
      ends[token - 1] - opened >= SHORTEST_SENTENCE &&
      isUnbrokenFor(text, ends[token - 1] - SHORTEST_CLOSE, SHORTEST_CLOSE) &&
      isUnbrokenFor(text, starts[token], SHORTEST_OPENING) &&
      !language.forwardLinks.has(wordAt(token - 1)) &&
      !language.backwardLinks.has(wordAt(token))
    ) {
      flags[token - 1] |= CLOSES;
      opened = starts[token];
    }
  }
}
