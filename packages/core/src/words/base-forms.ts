import type { Language } from '@keygist/languages';
import { baseFormWeights } from '@keygist/languages/base-forms';
import { toLower } from './word.js';

export { gradesBelowBase } from '@keygist/languages/base-forms';

/** The spelling to show, given the votes for each: the base form if the language can tell it, or else the commonest. */
export function likeliestBase(votes: ReadonlyMap<string, number>, language: Language): string {
  const spellings = [...votes.keys()];
  const weights = [...votes.values()];
  if (language.baseEndings.size > 0) {
    const phrases = spellings.map((spelling) => toLower(spelling, language).split(' '));
    for (let place = 0; place < phrases[0].length; place++) {
      const variants = phrases.map((words) => words[place] ?? '');
      baseFormWeights(variants, language).forEach((weight, at) => (weights[at] *= weight));
    }
  }
  return spellings[weights.reduce((best, weight, at) => (weight > weights[best] ? at : best), 0)];
}
