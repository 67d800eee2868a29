import { findPhrases, type Phrases, pickPhrases } from './phrases.js';

type Test = (phrase: number, start: number, end: number) => boolean;

/** The numbers of the phrases that pass `test`, or of all if none does: a text with candidates never gives nothing. */
export function findPhrasesOrAll(phrases: Phrases, test: Test): number[] {
  const found = findPhrases(phrases, test);
  return found.length > 0 ? found : findPhrases(phrases, () => true);
}

/** The phrases that pass `test`, or all of them if none does. */
export function narrowPhrases(phrases: Phrases, test: Test): Phrases {
  return pickPhrases(phrases, findPhrasesOrAll(phrases, test));
}
