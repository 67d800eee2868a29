import { Flag, mend } from '@keygist/tokenizer';
import type { Document } from './document.js';
import type { Vocabulary, WordColumns } from '../words/vocabulary.js';
import type { Word } from '../words/word.js';

/** A compound's hyphen stands before a capital or a digit, or among other hyphens: anti-Semitic, state-of-the-art. */
const COMPOUND = /\p{Ll}[-\u2010]\s+\p{Lu}|\s\d|[-\u2010].*[-\u2010]/su;

/**
 * Gives back their hyphen to compounds that a line end happened to break, such as off-grid. The rest of the document
 * decides: how it writes the word elsewhere, or failing that, whether both halves are words of their own.
 */
export function restoreHyphens(
  {
    title,
    text,
    bodyToken,
    starts,
    ends,
    flags,
  }: Pick<Document, 'title' | 'text' | 'bodyToken' | 'starts' | 'ends' | 'flags'>,
  words: Word[],
  columns: WordColumns,
  vocabulary: Vocabulary,
): void {
  const { keys } = columns;
  const found = { ids: new Int32Array(1), keys: new Int32Array(1), marks: new Uint8Array(1) };
  const known = new Set(keys.filter((_, token) => !(flags[token] & Flag.Broken)));
  const isKnown = (spelling: string): boolean => {
    vocabulary.internSpelling(spelling, found, 0);
    return known.has(found.keys[0]);
  };
  for (let token = 0; token < words.length; token++) {
    if (!(flags[token] & Flag.Broken) || known.has(keys[token])) continue;
    const spelling = (token < bodyToken ? title : text).slice(starts[token], ends[token]);
    const hyphenated = mend(spelling, true);
    const bothWords = hyphenated.split('-').every((half) => half.length > 2 && isKnown(half));
    if (isKnown(hyphenated) || bothWords || COMPOUND.test(spelling)) {
      words[token] = vocabulary.internSpelling(hyphenated, columns, token);
    }
  }
}
