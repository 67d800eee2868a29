import { type EndingTree, longestEnding, rulesOf, treeOf } from './folds/endings.js';
import type { Language } from './language.js';

type Grading = Pick<Language, 'baseEndings' | 'excludedBases'>;

const BEST_GRADE = 9;
/** The grades that a form loses when another form of its word rules it out as the base. */
const EXCLUSION = 4;
/** A form that stands this many times as often makes up for one grade. */
const TIMES_PER_GRADE = 7;

const gradesByList = new WeakMap<ReadonlySet<string>, EndingTree>();

/** How far a lower-case word looks from a base form, from 0 to 9. */
export function gradesBelowBase(word: string, { baseEndings }: Grading): number {
  if (baseEndings.size === 0) return 0;
  const grades = gradesByList.getOrInsertComputed(baseEndings, () => treeOf(rulesOf(baseEndings)));
  return BEST_GRADE - Number(longestEnding(word, grades).rule ?? BEST_GRADE);
}

/** For each of one word's lower-case forms, what its count is multiplied by when the form to show is chosen. */
export function baseFormWeights(forms: readonly string[], language: Grading): number[] {
  const exclusions = rulesOf(language.excludedBases);
  const excluded = [...new Set(forms.map((form) => exclusions.get(form.slice(-2))))].join('');
  return forms.map((form) => {
    const below = gradesBelowBase(form, language) + (excluded.includes(form.slice(-1)) ? EXCLUSION : 0);
    return TIMES_PER_GRADE ** -below;
  });
}
