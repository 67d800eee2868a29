import {
  type Candidates,
  defineExtractor,
  type Document,
  type Extractor,
  type ExtractorOptions,
  float64Array,
  type Keyword,
  occurrencesOf,
  PhraseIndex,
  type ScoredPhrases,
  scorePhrases,
} from '@keygist/core';
import { spanOf } from '@keygist/core/internal';
import { type Mentions, mentionsOf, type TagList } from './tag-list.js';

/** What a tag is worth, beside the method's best candidate, if none of the method's candidates holds it. */
const UNSCORED = 0.05;
/** With no `top`, a tag must reach this share of the best one's score. */
const LEAST_SHARE = 0.2;

/** For each token, the best score of a candidate that holds it, over the best of all. A long one is worth less to each word. */
function tokenScores({ document, phrases, scores }: Candidates): Float64Array {
  const best = scores.reduce((most, score) => Math.max(most, score), 0) || 1;
  const ofToken = float64Array(document.length);
  scores.forEach((score, phrase) => {
    const length = phrases.lengths[phrase];
    for (const start of occurrencesOf(phrases, phrase)) {
      for (let token = start; token < start + length; token++)
        ofToken[token] = Math.max(ofToken[token], score / best / length ** 0.5);
    }
  });
  return ofToken;
}

/** Each tag as the phrase of its first mention, with the score of its best one, and more for having many. */
function scoreTags(candidates: Candidates, mentions: Mentions): ScoredPhrases {
  const ofToken = tokenScores(candidates);
  const index = new PhraseIndex(candidates.document);
  const scores: number[] = [];
  for (const ranges of mentions.values()) {
    let best = 0;
    for (const [start, end] of ranges) {
      best = Math.max(best, ofToken.subarray(start, end).reduce((sum, score) => sum + score) / Math.sqrt(end - start));
    }
    scores[index.add(...ranges[0])] = (UNSCORED + best) * ranges.length ** 0.5;
  }
  return scorePhrases(index.toPhrases(), (phrase) => scores[phrase]);
}

function countStrong({ scores }: ScoredPhrases): number {
  const best = scores.reduce((most, score) => Math.max(most, score), 0);
  return scores.filter((score) => score >= LEAST_SHARE * best).length;
}

/** The tags of a list that the document mentions, in the list's spelling, ranked by what the extractor makes of them. */
export function chooseTags(
  document: Document,
  list: TagList,
  extractor: Extractor,
  options: ExtractorOptions = {},
): Keyword[] {
  const mentions = mentionsOf(document, list);
  const { tagger, stopwords } = options;
  const score = (): ScoredPhrases => scoreTags(extractor.score(document, { tagger, stopwords }), mentions);
  const placeOf = ({ field, start }: Keyword['spans'][number]): string => `${field} ${start}`;
  const tags = new Map(
    [...mentions].map(([text, ranges]) => {
      const spans = ranges.map(([start, end]) => spanOf(document, start, end));
      return [placeOf(spans[0]), { text, spans }];
    }),
  );
  return defineExtractor({ name: extractor.name, threshold: countStrong, score })(document, options).map(
    ({ text, score, spans }) => {
      const tag = tags.get(placeOf(spans[0])) ?? { text, spans };
      return { text: tag.text, score, spans: tag.spans };
    },
  );
}
