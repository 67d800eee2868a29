import {
  defineExtractor,
  type Document,
  type Extractor,
  type LengthOptions,
  float64Array,
  markByTag,
  narrowPhrases,
  nounPhrases,
  scoresByTerm,
  sumTermScores,
  type WordGraph,
  wordGraph,
  wholeNumber,
} from '@keygist/core';
import { forAnyLength, isNounOrAdjective } from '@keygist/core/internal';
import { pageRank } from '@keygist/graph';
import { englishTagger } from '@keygist/tagger-en';

export interface PositionRankOptions extends LengthOptions {
  /** Words within this many tokens of each other are joined. */
  window: number;
}

const USUAL_LENGTH = 3;
const TOLERANCE = 1e-3;

/** For each vertex, the sum of 1 / position over its occurrences. The first token is at position 1. */
function sumInversePositions({ terms }: Document, members: Uint8Array, words: WordGraph): Float64Array {
  const sums = float64Array(words.graph.size);
  for (let token = 0; token < members.length; token++) {
    if (members[token]) sums[words.vertexOfTerm[terms[token]]] += 1 / (token + 1);
  }
  return sums;
}

/**
 * PositionRank: PageRank over the weighted graph of nouns and adjectives that stand near each other, with jumps that
 * favour the words used early and often. A noun phrase of up to three words scores the sum of its words' ranks.
 * Florescu and Caragea, 2017.
 *
 * Departures: stop words are no vertices, variants of a word are one, and no edge crosses the end of a sentence.
 * Positions and the window count punctuation too. Ranks are scaled by the number of vertices.
 */
export const positionRank: Extractor<PositionRankOptions> = defineExtractor(
  forAnyLength<PositionRankOptions>({
    name: 'positionrank',
    tagger: englishTagger,
    options: { window: { default: 6, ...wholeNumber(2, 10) } },
    threshold: () => 10,
    score(document, { tagger, window, minWords = 1, maxWords = Math.max(minWords, USUAL_LENGTH) }) {
      const members = markByTag(document, tagger, isNounOrAdjective);
      const words = wordGraph(document, members, window, 'sum');
      const ranks = pageRank(words.graph, {
        bias: sumInversePositions(document, members, words),
        tolerance: TOLERANCE,
      });
      const phrases = narrowPhrases(nounPhrases(document, tagger), (_, start, end) => end - start <= maxWords);
      return sumTermScores(document, phrases, scoresByTerm(words, ranks));
    },
  }),
);
