import type { Signs } from '@keygist/languages/signs';
import { loadSigns } from './detect-deferred.cjs';

export function allSigns(): readonly Signs[] {
  return loadSigns().signs;
}

/** The places in `allSigns` of the languages that list a lower-case word, or what stands before its apostrophe. */
export function listersOf(word: string): readonly number[] {
  const listers = loadSigns().listersOf(word);
  return listers.length === 0 && word.includes("'") ? listersOf(word.split("'")[0]) : listers;
}

/** For each language that has any among the words, the number of its stop words. */
export function countStopwords(words: readonly string[]): Map<string, number> {
  const sums = new Int32Array(allSigns().length);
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
