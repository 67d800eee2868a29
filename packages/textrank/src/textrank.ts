import {
  defineExtractor,
  type Document,
  type Extractor,
  type LengthOptions,
  type Language,
  markByTag,
  nounPhrases,
  runsOf,
  scoresByTerm,
  sumTermScores,
  wordGraph,
  oneOf,
  wholeNumber,
} from '@keygist/core';
import {
  countKept,
  forAnyLength,
  isNounOrAdjective,
  Ranking,
  uint8Array,
  withContent,
  withoutGeneralAdjectives,
} from '@keygist/core/internal';
import { pageRank } from '@keygist/graph';
import { englishTagger } from '@keygist/tagger-en';

export interface TextRankOptions extends LengthOptions {
  /** Words within this many tokens of each other are joined. */
  window: number;
  /** `phrases` ranks whole runs of nouns and adjectives; `words` joins only the top third of the words. */
  selection: 'phrases' | 'words';
}

function keepTopThird(
  { terms, termCount }: Document,
  members: Uint8Array,
  ranks: Float64Array,
  size: number,
): Uint8Array {
  const ranking = new Ranking(ranks);
  const chosen = uint8Array(termCount);
  for (let taken = 0; taken < Math.ceil(size / 3); taken++) chosen[ranking.next()] = 1;
  return members.map((member, token) => member & chosen[terms[token]]);
}

/** Whether a noun phrase is adjectives and then nouns, as the paper takes for granted when it joins neighbours. */
function hasPlainPhrases({ adjectivesAfter, nounsInARow, links, phraseOpeners, phraseClosers }: Language): boolean {
  return nounsInARow && !adjectivesAfter && links.size === 0 && !phraseOpeners && !phraseClosers;
}

/**
 * TextRank: PageRank over the undirected graph of nouns and adjectives that stand near each other.
 * Mihalcea and Tarau, 2004. By default each whole run is scored by the sum of its words' ranks, and as many phrases
 * are kept as a third of the vertices: that is the reading which matches the published counts. Stop words and general
 * opening adjectives are no vertices. A language with noun phrases of another shape gets those in place of the runs.
 */
export const textRank: Extractor<TextRankOptions> = defineExtractor(
  forAnyLength<TextRankOptions>({
    name: 'textrank',
    tagger: englishTagger,
    options: {
      window: { default: 2, ...wholeNumber(2, 50) },
      selection: { default: 'phrases', ...oneOf('phrases', 'words') },
    },
    threshold: (scored, document, { selection }) =>
      countKept(selection === 'words' ? 'all' : 'third', scored, document),
    score(document, { tagger, window, selection }) {
      const specific = withoutGeneralAdjectives(document, tagger);
      const members = markByTag(specific, tagger, isNounOrAdjective);
      const words = wordGraph(document, members, window, 'first');
      const ranks = scoresByTerm(words, pageRank(words.graph));
      const chosen = selection === 'words' ? keepTopThird(document, members, ranks, words.graph.size) : undefined;
      const phrases = hasPlainPhrases(document.language)
        ? runsOf(document, chosen ?? members)
        : nounPhrases(chosen ? withContent(document, chosen) : specific, tagger);
      return sumTermScores(document, phrases, ranks);
    },
  }),
);
