import { defineExtractor, type Extractor, filterPhrases, pickScored } from '@keygist/core';
import { englishTagger } from '@keygist/tagger-en';
import { checkFit, modelFor } from './choose-model.js';
import { countWorthKeeping } from './cutoff.js';
import { keepDistinct } from './distinct.js';
import type { RankerModel } from './model.js';
import { rankAllowed } from './stop-list.js';

export interface LearnedOptions {
  /** A model from `trainRanker` or `parseModel`. By default, the shipped one for the document's language. */
  model: RankerModel | undefined;
}

/**
 * The learned ranker: a logistic model shortlists the parts of noun phrases, boosted trees give each its chance of being
 * a keyphrase, and those that repeat a better one are dropped.
 */
export const learned: Extractor<LearnedOptions> = defineExtractor<LearnedOptions>({
  name: 'learned',
  tagger: englishTagger,
  options: {
    model: {
      default: undefined,
      expects: 'a model from trainRanker or parseModel',
      accepts: (value) => typeof value === 'object' && value !== null,
    },
  },
  threshold: ({ scores }, document, { model }) => countWorthKeeping(scores, modelFor(document, model).cutoff),
  score(document, options) {
    const { model, tagger, top = Infinity, threshold, focus, diversity } = options;
    if (model) checkFit(model, document, tagger);
    const ranked = rankAllowed(document, tagger, modelFor(document, model));
    // Filters come first, so that a phrase which is ruled out does not take its parts with it.
    const allowed = filterPhrases(document, ranked, options);
    const needsAll = threshold !== undefined || focus || diversity;
    return pickScored(allowed, keepDistinct(allowed, ranked.facts, needsAll ? Infinity : top));
  },
});
