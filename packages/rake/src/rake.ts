import { defineExtractor, type Extractor, type LengthOptions, phrasesBetweenStopWords } from '@keygist/core';
import { forAnyLength, scoreByDegreeOverFrequency } from '@keygist/core/internal';

/**
 * RAKE: a phrase is a run of words between stop words, scored by its words' degree over frequency.
 * Rose, Engel, Cramer and Cowley, 2010. As in the ensemble paper, adjoining keywords are not joined.
 */
export const rake: Extractor<LengthOptions> = defineExtractor(
  forAnyLength({
    name: 'rake',
    threshold: 'third',
    score: (document) => scoreByDegreeOverFrequency(document, phrasesBetweenStopWords(document)),
  }),
);
