import {
  defineExtractor,
  type Document,
  type Extractor,
  type LengthOptions,
  frequencyOf,
  narrowPhrases,
  nounPhrases,
  type Phrases,
} from '@keygist/core';
import { forAnyLength, scoreByDegreeOverFrequency, withoutGeneralAdjectives } from '@keygist/core/internal';
import { englishTagger } from '@keygist/tagger-en';

const OPENING_SHARE = 0.1;

/** Drops a lone word that stands once, and not in the document's opening. */
function dropPassingWords(document: Document, phrases: Phrases): Phrases {
  return narrowPhrases(
    phrases,
    (phrase, start, end) =>
      end - start > 1 || frequencyOf(phrases, phrase) > 1 || start < OPENING_SHARE * document.length,
  );
}

/**
 * TAKE: noun phrases, less stop words and the lone words used in passing, scored as in RAKE. Pay, 2016.
 * Departures: a stop word cuts its phrase and does not discard it, and a phrase loses a general opening adjective.
 */
export const take: Extractor<LengthOptions> = defineExtractor(
  forAnyLength({
    name: 'take',
    tagger: englishTagger,
    threshold: 'median',
    score(document, { tagger }) {
      const phrases = nounPhrases(withoutGeneralAdjectives(document, tagger), tagger);
      return scoreByDegreeOverFrequency(document, dropPassingWords(document, phrases));
    },
  }),
);
