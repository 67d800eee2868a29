import type { Signs } from '@keygist/languages/signs';
import { loadSigns } from './detect-deferred.cjs';

const NOBODY: readonly number[] = [];

let signs: readonly Signs[] | undefined;
let listers: Map<string, number[]> | undefined;

export function allSigns(): readonly Signs[] {
  return (signs ??= loadSigns());
}

function indexStopwords(): Map<string, number[]> {
  const index = new Map<string, number[]>();
  allSigns().forEach(({ stopwords }, language) => {
    for (const word of stopwords.split(' ')) {
      const languages = index.get(word);
      if (languages) languages.push(language);
      else index.set(word, [language]);
    }
  });
  return index;
}

/** The places in `allSigns` of the languages that list a lower-case word, or what stands before its apostrophe. */
export function listersOf(word: string): readonly number[] {
  listers ??= indexStopwords();
  return listers.get(word) ?? (word.includes("'") ? listers.get(word.split("'")[0]) : undefined) ?? NOBODY;
}

/** For each language that has any among the words, the number of its stop words. */
export function countStopwords(words: readonly string[]): Map<string, number> {
  const sums = allSigns().map(() => 0);
  for (const word of words) {
    // Every list has stray single letters, so those count for half.
    const halves = word.length === 1 && word < '\u0080' ? 1 : 2;
    for (const language of listersOf(word)) sums[language] += halves;
  }
  const counts = new Map<string, number>();
  sums.forEach((sum, language) => sum > 0 && counts.set(allSigns()[language].code, sum / 2));
  return counts;
}

/** The entries from the highest value down. */
export function ranked(values: Iterable<[string, number]>): [code: string, value: number][] {
  return [...values].sort((one, other) => other[1] - one[1]);
}
