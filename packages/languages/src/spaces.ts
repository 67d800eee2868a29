import { rulesOf } from './folds/endings.js';
import type { Language } from './language.js';

/** Lengths that are within about half of each other count as one. */
function gradeOf(words: readonly string[]): number {
  return Math.min(13, Math.floor(2 * Math.log2(words.join('').length)));
}

/** What tells whether a space ends a sentence, from the words back to the space before it and those up to the next. */
export function featuresOfSpace(before: readonly string[], after: readonly string[], language: Language): string[] {
  const [first, second = ''] = after;
  const grades = [gradeOf(before), gradeOf(after)];
  const openings = [before[0], first].map((word) => Number(language.stopwords.has(word))).join('');
  const shapes = [`#${grades[0]}<`, `>#${grades[1]}`, `${openings}#${Math.min(...grades) >> 1}`];
  return [...shapes, `^${before[0]}`, `${before.at(-2) ?? ''}<<`, `${before.at(-1)}<`, `>${first}`, `>>${second}`];
}

/** Whether a space between these words ends a sentence, by logistic regression. */
export function spaceEndsSentence(before: readonly string[], after: readonly string[], language: Language): boolean {
  const weights = rulesOf(language.spaceWeights);
  return (
    featuresOfSpace(before, after, language).reduce((sum, feature) => sum + Number(weights.get(feature) ?? 0), 0) > 0
  );
}
