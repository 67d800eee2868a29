import { defineExtractor, type Extractor, frequencyOf, nounPhrases, type Phrases, scorePhrases } from '@keygist/core';
import { numberBetween, pickPhrases, Ranking } from '@keygist/core/internal';
import { pageRank } from '@keygist/graph';
import { englishTagger } from '@keygist/tagger-en';
import { graphOf, promoteFirstPhrases, weighByDistance } from './topic-graph.js';
import { clusterTopics } from './topics.js';

export interface MultipartiteRankOptions {
  /** How strongly each topic's first phrase is promoted; 0 for not at all. */
  alpha: number;
}

/** Clustering and the weight matrix are quadratic in the vertices, so their number has a bound. */
const MOST_VERTICES = 500;
const DAMPING = 0.85;
const TOLERANCE = 1e-3;

/** The phrases that enter the graph, in order of first appearance: the most frequent, and then the earliest. */
function chooseVertices(phrases: Phrases): number[] {
  const ranking = new Ranking(scorePhrases(phrases, (phrase) => frequencyOf(phrases, phrase)).scores);
  const chosen: number[] = [];
  while (chosen.length < Math.min(phrases.count, MOST_VERTICES)) chosen.push(ranking.next());
  return chosen.sort((one, other) => one - other);
}

/**
 * MultipartiteRank: noun phrases are clustered into topics by their stems, and PageRank runs over the graph that joins
 * phrases of different topics by how near they stand. Each topic's first phrase draws weight from its others.
 * Boudin, 2018.
 *
 * Departures: distance runs from the end of one phrase to the start of the other. To keep time linear, the graph holds
 * at most 500 phrases, and an occurrence is joined to the 16 on either side rather than to all.
 */
export const multipartiteRank: Extractor<MultipartiteRankOptions> = defineExtractor<MultipartiteRankOptions>({
  name: 'multipartiterank',
  tagger: englishTagger,
  options: { alpha: { default: 1.1, ...numberBetween(0, 100) } },
  threshold: () => 10,
  score(document, { tagger, alpha }) {
    const phrases = nounPhrases(document, tagger);
    const chosen = chooseVertices(phrases);
    const vertices = pickPhrases(phrases, chosen);
    const topics = clusterTopics(document, vertices);
    const weights = weighByDistance(document, vertices, topics);
    promoteFirstPhrases(weights, vertices, topics, alpha);
    const ranks = pageRank(graphOf(vertices.count, weights), { damping: DAMPING, tolerance: TOLERANCE });

    // No vertex ranks under 1 - damping, so the phrases left out of the graph follow them all, by frequency.
    const scored = scorePhrases(phrases, (phrase) => (1 - DAMPING) * (1 - 1 / (1 + frequencyOf(phrases, phrase))));
    chosen.forEach((phrase, vertex) => (scored.scores[phrase] = ranks[vertex]));
    return scored;
  },
});
