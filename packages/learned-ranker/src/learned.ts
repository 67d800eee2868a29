import { defineExtractor, type Extractor } from '@keygist/core';
import { filterPhrases, pickScored } from '@keygist/core/internal';
import { englishTagger } from '@keygist/tagger-en';
import { checkFit, modelFor } from './choose-model.js';
import { isWorthKeeping } from './cutoff.js';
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
  // Scoring stops where the list should end, since telling phrases apart is too costly to spend on the rest.
  threshold: 'all',
  score(document, options, all) {
    const { tagger, top } = options;
    if (options.model) checkFit(options.model, document, tagger);
    const model = modelFor(document, options.model);
    const ranked = rankAllowed(document, tagger, model);
    // Filters come first, so that a phrase which is ruled out does not take its parts with it.
    const allowed = filterPhrases(document, ranked, options);
    const wanted = (count: number, score: number): boolean =>
      all || (top === undefined ? isWorthKeeping(count, score, model.cutoff) : count < top);
    return pickScored(allowed, keepDistinct(allowed, ranked.facts, wanted));
  },
});
