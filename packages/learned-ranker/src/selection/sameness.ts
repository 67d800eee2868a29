import type { Document } from '@keygist/core';
import { perToken, stemmerOf } from '@keygist/core/internal';
import { combine, hashText } from '../model/hashing.js';
import { HYPHEN } from '../model/word-traits.js';

/** Stems that begin alike for this long are taken to be related: extractor and extraction. */
const ROOT_LETTERS = 6;

/** What a word's parts, between its hyphens, share with their inflections and with related words. */
interface Parts {
  readonly keys: readonly number[];
  readonly roots: readonly number[];
}

function rootOf(stem: string): number {
  return hashText(stem.slice(0, ROOT_LETTERS));
}

const partsOf = perToken((word, document): Parts => {
  if (!HYPHEN.test(word.lower)) return { keys: [hashText(word.key)], roots: [rootOf(stemmerOf(document)(word))] };
  const { language } = document;
  const parts = word.lower.split(HYPHEN);
  return {
    keys: parts.map((part) => hashText(language.fold(part))),
    roots: parts.map((part) => rootOf(language.stem(part))),
  };
});

/** What a phrase says, whatever way it is written. */
export interface Meaning {
  /** Shared with its spellings with other hyphens, and by "quality of water" with "water quality". */
  readonly key: number;
  /** The distinct roots of its content words. */
  readonly roots: readonly number[];
}

export function meaningsIn(document: Document): (start: number, end: number) => Meaning {
  const { words, content, language } = document;
  const partsOfWord = partsOf(document);
  return (start, end) => {
    let link = start + 1;
    while (link < end && (content[link] || !language.termLinks.has(words[link].lower))) link++;
    const roots: number[] = [];
    let key = 0;
    // Reading starts at the link, and goes round to the words before it.
    for (let step = 0, token = link; step < end - start; step++, token++) {
      if (token === end) token = start;
      if (token >= link && !content[token]) continue;
      const parts = partsOfWord(token);
      for (const part of parts.keys) key = combine(key, part);
      if (content[token]) for (const root of parts.roots) if (!roots.includes(root)) roots.push(root);
    }
    return { key, roots };
  };
}

/** Whether two phrases are of one family: all the roots of the shorter stand in the longer. */
export function areRelated(one: Meaning, other: Meaning): boolean {
  let shared = 0;
  for (const root of one.roots) if (other.roots.includes(root)) shared++;
  return shared === Math.min(one.roots.length, other.roots.length);
}
