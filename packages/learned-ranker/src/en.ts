import type { Extractor } from '@keygist/core';
import { lazily } from './model/choose.js';
import { englishModel } from './model/shipped/english.generated.js';
import { defineLearned, type LearnedOptions } from './pipeline.js';

export type { LearnedOptions };

/** The learned ranker with only its English model, for a smaller bundle. */
export const learned: Extractor<LearnedOptions> = defineLearned(lazily(englishModel));
