import {
  defineExtractor,
  type Document,
  type Extractor,
  type LengthOptions,
  float64Array,
  markByTag,
  PhraseIndex,
  type Phrases,
  sumTermScores,
  oneOf,
} from '@keygist/core';
import { forAnyLength } from '@keygist/core/internal';
import { englishTagger } from '@keygist/tagger-en';
import { associationGraph, forEachEdge, isOpenClass } from './association-graph.js';

export interface TopicCentralityOptions extends LengthOptions {
  /** A word's weight is the summed association of the edges into it (the paper's ES-KWIS), or their number (ES-KWI). */
  weighting: 'strength' | 'degree';
}

/** Each marked word as a phrase of its own. */
export function singleWords(document: Document, members: Uint8Array): Phrases {
  const index = new PhraseIndex(document);
  for (let token = 0; token < members.length; token++) if (members[token]) index.add(token, token + 1);
  return index.toPhrases();
}

/**
 * Topic centrality: words that share sentences with many others are the vertices of a graph whose edges point to the
 * better connected word, and each is weighed by the edges into it. Ravinuthala and Chinnam, "A Keyword Extraction
 * Approach for Single Document Extractive Summarization Based on Topic Centrality".
 *
 * Departures: a vertex needs the mean association frequency rounded down, as in the paper's Table 2; words of equal
 * frequency point at each other; and a giant sentence counts as several. Beyond the length of an abstract,
 * the words of a single sentence leave the graph, and an edge weighs more for each sentence that its words share.
 */
export const topicCentrality: Extractor<TopicCentralityOptions> = defineExtractor(
  forAnyLength<TopicCentralityOptions>({
    name: 'topic-centrality',
    tagger: englishTagger,
    options: { weighting: { default: 'strength', ...oneOf('strength', 'degree') } },
    threshold: 'all',
    score(document, { tagger, weighting, top, literal }) {
      const graph = associationGraph(document, tagger, { literal });
      const weights = float64Array(document.termCount);
      const byStrength = weighting === 'strength';
      forEachEdge(graph, (_, target, weight) => void (weights[target] += byStrength ? weight : 1));
      // A short text has few vertices, so a caller who asks for a number of words gets the others too, at weight 0.
      const candidates = top === undefined ? graph.topical : markByTag(document, tagger, isOpenClass);
      return sumTermScores(document, singleWords(document, candidates), weights);
    },
  }),
);
