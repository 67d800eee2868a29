import { rulesOf } from './folds/endings.js';
import type { Language } from './language.js';

type Grading = Pick<Language, 'baseEndings' | 'excludedBases'>;

const BEST_GRADE = 9;
const LONGEST_ENDING = 7;
/** The grades that a form loses when another form of its word rules it out as the base. */
const EXCLUSION = 4;
/** A form that stands this many times as often makes up for one grade. */
const TIMES_PER_GRADE = 7;

/** How far a lower-case word looks from a base form, from 0 to 9. */
export function gradesBelowBase(word: string, { baseEndings }: Grading): number {
  const grades = rulesOf(baseEndings);
  for (let start = Math.max(0, word.length - LONGEST_ENDING); start < word.length; start++) {
    const grade = grades.get(word.slice(start));
    if (grade !== undefined) return BEST_GRADE - Number(grade);
  }
  return 0;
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
