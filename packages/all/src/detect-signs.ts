import type { Signs } from '@keygist/languages/signs';
import { loadSigns } from './detect-deferred.cjs';

let signs: readonly Signs[] | undefined;
let listers: Map<string, string[]> | undefined;

export function allSigns(): readonly Signs[] {
  return (signs ??= loadSigns());
}

function indexStopwords(): Map<string, string[]> {
  const index = new Map<string, string[]>();
  for (const { code, stopwords } of allSigns()) {
    for (const word of stopwords.split(' ')) {
      const codes = index.get(word);
      if (codes) codes.push(code);
      else index.set(word, [code]);
    }
  }
  return index;
}

/** The languages in which a lower-case word is a stop word, or starts with one and an apostrophe. */
export function listersOf(word: string): readonly string[] {
  listers ??= indexStopwords();
  return listers.get(word) ?? (word.includes("'") ? listers.get(word.split("'")[0]) : undefined) ?? [];
}

/** For each language, how many of the words are its stop words. */
export function countStopwords(words: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of words) {
    // Every list has stray single letters, so those count for half.
    const weight = word.length === 1 && word < '\u0080' ? 0.5 : 1;
    for (const code of listersOf(word)) counts.set(code, (counts.get(code) ?? 0) + weight);
  }
  return counts;
}

/** The entries from the highest value down. */
export function ranked(values: Iterable<[string, number]>): [code: string, value: number][] {
  return [...values].sort((one, other) => other[1] - one[1]);
}
