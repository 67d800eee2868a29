import type { Language } from '@keygist/languages';
import { spaceEndsSentence } from '@keygist/languages/spaces';
import { classAt, UNSPACED } from './characters.js';
import { CLOSES, Flag, type TokenBuffer } from './tokens.js';

const LONGEST_ABBREVIATION = 4;
/** Only the ends of a longer run of words say anything about the spaces around it. */
const LONGEST_RUN = 64;

/** Marks where sentences may close in a language that ends them with a space, and keeps full stops for abbreviations. */
export function markClosingSpaces(text: string, tokens: TokenBuffer, first: number, language: Language): void {
  const { starts, ends, flags, count } = tokens;
  const wordAt = (token: number): string => text.slice(starts[token], ends[token]);
  let before: string[] = [];
  for (let start = first, end = first; start < count; start = end) {
    const run = [wordAt(end++)];
    for (; end < count && flags[end] & Flag.Attached; end++) {
      if (run.push(wordAt(end)) > LONGEST_RUN) run.splice(LONGEST_RUN / 2, 1);
      if (run.at(-1) !== '.' || !(classAt(text, starts[end] - 1) & UNSPACED)) continue;
      if (wordAt(end - 1).length <= LONGEST_ABBREVIATION || classAt(text, ends[end]) & UNSPACED) flags[end] &= ~CLOSES;
    }
    const gap = start > first && text[ends[start - 1]] === ' ';
    const parted = gap && classAt(text, ends[start - 1] - 1) & classAt(text, starts[start]) & UNSPACED;
    if (parted && spaceEndsSentence(before, run, language)) flags[start - 1] |= CLOSES;
    before = run;
  }
}
