import type { Scorer } from '../scorer.js';
import { scoreWith } from './appraise.js';
import englishModel from './english.generated.js';
import type { SummaryModel } from './model.js';
import neutralModel from './neutral.generated.js';

/** The models that know a language's words, by its code. */
const MODELS = new Map([['en', englishModel]]);

const prepared = new Map<string, Scorer['score']>();

/**
 * Boosted trees forecast what a person's summary would hold, and sentences are scored by what they add to it as a set.
 * Other languages than English get a model that knows no words. Each model is parsed on first use.
 */
export const learnedScorer: Scorer = {
  name: 'learned',
  score(sentences, context) {
    const model = MODELS.get(sentences.document.language.code) ?? neutralModel;
    let score = prepared.get(model);
    if (!score) prepared.set(model, (score = scoreWith(JSON.parse(model) as SummaryModel)));
    return score(sentences, context);
  },
};
