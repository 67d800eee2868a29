import { Coverage } from './coverage.js';
import type { Document } from '../document/document.js';
import { type Keyword, toKeyword } from './keywords.js';
import { firstStart, type ScoredPhrases } from '../phrases/phrases.js';
import { Ranking } from './ranking.js';

/** The best `count` phrases as keywords. With `diversity`, each loses that much of its share of words already used. */
export function selectKeywords(document: Document, scored: ScoredPhrases, count: number, diversity = 0): Keyword[] {
  const { phrases } = scored;
  const startOf = (phrase: number): number => firstStart(phrases, phrase);
  const endOf = (phrase: number): number => startOf(phrase) + phrases.lengths[phrase];
  const coverage = diversity > 0 ? new Coverage(document) : undefined;
  const scores = coverage ? scored.scores.slice() : scored.scores;
  const rescore =
    coverage &&
    ((phrase: number): number =>
      scored.scores[phrase] * (1 - diversity * coverage.share(startOf(phrase), endOf(phrase))));

  const ranking = new Ranking(scores, startOf);
  const keywords: Keyword[] = [];
  while (keywords.length < Math.min(count, phrases.count)) {
    const phrase = ranking.next(rescore);
    coverage?.add(startOf(phrase), endOf(phrase));
    keywords.push(toKeyword(document, phrases, phrase, scores[phrase]));
  }
  return keywords;
}
