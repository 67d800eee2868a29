import { defineExtractor, type Document, type Extractor, frequencyOf, scorePhrases } from '@keygist/core';
import { isFragment, slidingPhrases } from './candidates.js';
import { countNeighbours } from './neighbours.js';
import { countTerms, weighTerms } from './terms.js';

const USUAL_LENGTH = 3;
/** The weights of a very long phrase multiply to nothing, and its score must stay finite. */
const LEAST_PRODUCT = 1e-280;
/** What is left of a fragment's score: enough to keep fragments in order among themselves. */
const FRAGMENT_SHARE = 0.01;

/** Gives, for a range of tokens, the paper's (1 + Σ S(t)) / Π S(t). */
function phraseWeigher(document: Document): (start: number, end: number) => number {
  const { terms, content } = document;
  const counts = countTerms(document);
  const neighbours = countNeighbours(document);
  const weights = weighTerms(document, counts, neighbours);

  /** How surely a stop word joins its neighbours: P(stop word | word before) × P(stop word | word after). */
  const bondAt = (token: number): number =>
    (neighbours.pairFrequencies[token] / counts.frequency[terms[token - 1]]) *
    (neighbours.pairFrequencies[token + 1] / counts.frequency[terms[token + 1]]);

  return (start, end) => {
    let product = 1;
    let sum = 0;
    let looseness = 0;
    for (let token = start; token < end; token++) {
      if (content[token]) {
        product *= weights[terms[token]];
        sum += weights[terms[token]];
      } else {
        const gap = 1 - bondAt(token);
        product *= 1 + gap;
        looseness += gap;
      }
    }
    // Only several stop words together can pass 1, and they would make the score negative.
    return (1 + sum - Math.min(1, looseness)) / Math.max(product, LEAST_PRODUCT);
  };
}

/**
 * YAKE: a word is weighed by its casing, position, frequency, variety of neighbours and spread over sentences, and a
 * sequence of up to three words by its frequency and its words' weights.
 * Campos, Mangaravite, Pasquali, Jorge, Nunes and Jatowt, 2020.
 *
 * Departures: the score is the inverse of the paper's, so that higher is better. Casing is divided by 1 + ln(frequency),
 * which is defined for a word used once, and a lone capital is no acronym. Variants of a word are one term. In place of
 * dropping phrases that are spelled much like a better one, fragments of a longer phrase are demoted.
 */
export const yake: Extractor = defineExtractor({
  name: 'yake',
  threshold: () => 10,
  score(document, { minWords = 1, maxWords = Math.max(minWords, USUAL_LENGTH) }) {
    const phrases = slidingPhrases(document, maxWords);
    const weigh = phraseWeigher(document);
    return scorePhrases(phrases, (phrase, start, end) => {
      const score = frequencyOf(phrases, phrase) * weigh(start, end);
      return isFragment(document, phrases, phrase, maxWords) ? FRAGMENT_SHARE * score : score;
    });
  },
});
