import type { Extractor } from '@keygist/core';
import { englishTagger } from '@keygist/tagger-en';
import { lazily } from './model/choose.js';
import { englishModel } from './model/shipped/english.generated.js';
import { modelFor } from './models.js';
import { defineLearned, type LearnedOptions } from './pipeline.js';

const english = lazily(englishModel);

/** The learned ranker, for any language. */
export const learned: Extractor<LearnedOptions> = defineLearned((tagger) =>
  tagger?.language === englishTagger.language ? english() : modelFor(tagger),
);
