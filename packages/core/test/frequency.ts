import { defineExtractor, frequencyOf, phrasesBetweenStopWords, scorePhrases } from '../src/index.js';

/** The plainest extractor: a phrase's score is its count. */
export const frequency = defineExtractor({
  name: 'frequency',
  threshold: 'all',
  score(document) {
    const phrases = phrasesBetweenStopWords(document);
    return scorePhrases(phrases, (phrase) => frequencyOf(phrases, phrase));
  },
});

export const found = (input, options?) => frequency(input, options).map(({ text }) => text);
