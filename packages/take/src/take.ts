import {
  defineExtractor,
  type Document,
  type Extractor,
  findPhrases,
  frequencyOf,
  nounPhrases,
  type Phrases,
  pickPhrases,
  scoreByDegreeOverFrequency,
} from '@keygist/core';
import { englishTagger } from '@keygist/tagger-en';

const OPENING_SHARE = 0.1;

/** Drops a lone word that stands once, and not in the document's opening, unless that would leave nothing. */
function dropPassingWords(document: Document, phrases: Phrases): Phrases {
  const kept = findPhrases(
    phrases,
    (phrase, start, end) =>
      end - start > 1 || frequencyOf(phrases, phrase) > 1 || start < OPENING_SHARE * document.length,
  );
  return kept.length > 0 ? pickPhrases(phrases, kept) : phrases;
}

/**
 * TAKE: noun phrases, less those with a stop word and the lone words used in passing, scored as in RAKE.
 * Pay, 2016.
 */
export const take: Extractor = defineExtractor({
  name: 'take',
  tagger: englishTagger,
  threshold: 'median',
  score: (document, { tagger }) =>
    scoreByDegreeOverFrequency(document, dropPassingWords(document, nounPhrases(document, tagger))),
});
