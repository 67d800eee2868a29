import { type Extractor, float64Array, KeygistError, type LengthOptions } from '@keygist/core';
import { isExtractor, weighSentencesForLength } from '@keygist/core/internal';
import type { Scorer } from './scorer.js';
import type { Sentences } from './sentences.js';

/** The sentence that holds an offset into the text. */
function sentenceAt({ document, starts, count }: Sentences, offset: number): number {
  let low = 0;
  for (let high = count - 1; low < high;) {
    const middle = (low + high + 1) >> 1;
    if (document.starts[starts[middle]] <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

/**
 * Scores a sentence by the summed weights of the distinct keywords in it: equation 8 of Ravinuthala and Chinnam. With
 * `topicCentrality` this is their ES-KWIS. The keywords are those that the extractor keeps at its own threshold.
 * Where the extractor departs from its paper for a long text, early sentences weigh more too.
 */
export function keywordScorer<Own extends object>(extractor: Extractor<Own>): Scorer {
  const extract: unknown = extractor;
  if (!isExtractor(extract)) {
    throw new KeygistError('INVALID_OPTION', 'keywordScorer needs an extractor, such as topicCentrality.');
  }
  return {
    name: extract.name,
    score(sentences, { tagger }) {
      const scores = float64Array(sentences.count);
      for (const { score, spans } of extract(sentences.document, tagger && { tagger })) {
        let previous = -1;
        for (const { field, start } of spans) {
          if (field === 'title') continue;
          const sentence = sentenceAt(sentences, start);
          if (sentence !== previous) scores[sentence] += score;
          previous = sentence;
        }
      }
      weighSentencesForLength(sentences.document, scores, extractor.options as Partial<LengthOptions>);
      return { scores };
    },
  };
}
