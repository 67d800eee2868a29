import type { Language } from '@keygist/languages';
import { toLower } from './word.js';

const BEST_GRADE = 9;
const LONGEST_ENDING = 7;

const gradesByList = new WeakMap<ReadonlySet<string>, Map<string, number>>();

function gradesOf({ baseEndings }: Language): Map<string, number> {
  let grades = gradesByList.get(baseEndings);
  if (!grades) {
    grades = new Map([...baseEndings].map((rule) => [rule.slice(0, -2), Number(rule.at(-1))]));
    gradesByList.set(baseEndings, grades);
  }
  return grades;
}

function gradeOf(word: string, grades: ReadonlyMap<string, number>): number {
  for (let start = Math.max(0, word.length - LONGEST_ENDING); start < word.length; start++) {
    const grade = grades.get(word.slice(start));
    if (grade !== undefined) return grade;
  }
  return BEST_GRADE;
}

/** How far a phrase's words look from their base forms, summed. 0 in a language that has no `baseEndings`. */
export function gradesBelowBase(phrase: string, language: Language): number {
  if (language.baseEndings.size === 0) return 0;
  const grades = gradesOf(language);
  const words = toLower(phrase, language).split(' ');
  return words.reduce((sum, word) => sum + BEST_GRADE - gradeOf(word, grades), 0);
}
