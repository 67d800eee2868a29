import { defineExtractor, frequencyOf, phrasesBetweenStopWords, scorePhrases } from '@keygist/core';
import { testExtractorContract } from '../src/index.js';

testExtractorContract(
  defineExtractor({
    name: 'frequency',
    threshold: 'mean',
    score(document) {
      const phrases = phrasesBetweenStopWords(document);
      return scorePhrases(phrases, (phrase) => frequencyOf(phrases, phrase));
    },
  }),
);
