import { findPhrases, type Phrases, pickPhrases } from './phrases.js';

/** The phrases that pass `test`, or all of them if none does: a text with candidates never gives nothing. */
export function narrowPhrases(
  phrases: Phrases,
  test: (phrase: number, start: number, end: number) => boolean,
): Phrases {
  const kept = findPhrases(phrases, test);
  return kept.length > 0 ? pickPhrases(phrases, kept) : phrases;
}
