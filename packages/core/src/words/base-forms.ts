import type { Language } from '@keygist/languages';
import * as forms from '@keygist/languages/base-forms';
import { toLower } from './word.js';

const wordsOf = (phrase: string, language: Language): string[] => toLower(phrase, language).split(' ');

/** How far a phrase's words look from their base forms, summed. 0 in a language that has no `baseEndings`. */
export function gradesBelowBase(phrase: string, language: Language): number {
  if (language.baseEndings.size === 0) return 0;
  return wordsOf(phrase, language).reduce((sum, word) => sum + forms.gradesBelowBase(word, language), 0);
}

/** The spelling to show, given the votes for each: the base form if the language can tell it, or else the commonest. */
export function likeliestBase(votes: ReadonlyMap<string, number>, language: Language): string {
  const spellings = [...votes.keys()];
  const weights = [...votes.values()];
  if (language.baseEndings.size > 0) {
    const phrases = spellings.map((spelling) => wordsOf(spelling, language));
    for (let place = 0; place < phrases[0].length; place++) {
      const variants = phrases.map((words) => words[place] ?? '');
      forms.baseFormWeights(variants, language).forEach((weight, at) => (weights[at] *= weight));
    }
  }
  return spellings[weights.reduce((best, weight, at) => (weight > weights[best] ? at : best), 0)];
}
