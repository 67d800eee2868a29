import { Flag, mend } from '@keygist/tokenizer';
import type { Vocabulary } from './vocabulary.js';
import type { Word } from './word.js';

/** A compound's hyphen stands before a capital or a digit, or among other hyphens: anti-Semitic, state-of-the-art. */
const COMPOUND = /\p{Ll}[-\u2010]\s+\p{Lu}|\s\d|[-\u2010].*[-\u2010]/su;

/**
 * Gives back their hyphen to compounds that a line end happened to break, such as off-grid. The rest of the document
 * decides: how it writes the word elsewhere, or failing that, whether both halves are words of their own.
 */
export function restoreHyphens(
  words: Word[],
  flags: Uint8Array,
  spellingOf: (token: number) => string,
  vocabulary: Vocabulary,
): void {
  const intern = (text: string): Word => vocabulary.intern(text, 0, text.length);
  const known = new Set<string>();
  for (let token = 0; token < words.length; token++) if (!(flags[token] & Flag.Broken)) known.add(words[token].key);
  for (let token = 0; token < words.length; token++) {
    if (!(flags[token] & Flag.Broken) || known.has(words[token].key)) continue;
    const spelling = spellingOf(token);
    const hyphenated = intern(mend(spelling, true));
    const halves = hyphenated.text.split('-');
    const bothWords = halves.every((half) => half.length > 2 && known.has(intern(half).key));
    if (known.has(hyphenated.key) || bothWords || COMPOUND.test(spelling)) words[token] = hyphenated;
  }
}
