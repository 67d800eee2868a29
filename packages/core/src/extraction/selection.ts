import { float64Array } from '../arrays.js';
import { Coverage } from './coverage.js';
import type { Document } from '../document/document.js';
import { firstStart, pickScored, type ScoredPhrases } from '../phrases/phrases.js';
import { Ranking } from './ranking.js';

/** A method's say in a list that is built best first. */
export interface Selection {
  /** The share of its score that a phrase keeps beside those listed so far, which may only fall; or none, to leave it out. */
  novelty(phrase: number): number | undefined;
  /** Hears that the phrase has been listed. */
  add(phrase: number): void;
  /** Whether `count` keywords are enough when the next has this score. A caller's `top` or `threshold` overrules it. */
  isEnough?(count: number, score: number): boolean;
}

const LEFT_OUT = -1;

/** Adds to a selection that each phrase loses `diversity` times its share of words already used. */
export function diversify(
  document: Document,
  { phrases }: ScoredPhrases,
  diversity: number,
  selection: Selection | undefined,
): Selection {
  const coverage = new Coverage(document);
  const endOf = (phrase: number): number => firstStart(phrases, phrase) + phrases.lengths[phrase];
  return {
    novelty(phrase) {
      const own = selection ? selection.novelty(phrase) : 1;
      return own && own * (1 - diversity * coverage.share(firstStart(phrases, phrase), endOf(phrase)));
    },
    add(phrase) {
      selection?.add(phrase);
      coverage.add(firstStart(phrases, phrase), endOf(phrase));
    },
  };
}

/** The numbers of the phrases that are listed, best first, and what is left of every phrase's score. */
export function listPhrases(
  { phrases, scores: given }: ScoredPhrases,
  selection: Selection | undefined,
  isEnough: (count: number, score: number) => boolean,
): { listed: number[]; scores: Float64Array } {
  const scores = selection ? float64Array(given.length) : given;
  if (selection) scores.set(given);
  const ranking = new Ranking(scores, (phrase) => firstStart(phrases, phrase));
  const rescore =
    selection &&
    ((phrase: number): number => {
      const novelty = scores[phrase] === LEFT_OUT ? undefined : selection.novelty(phrase);
      return novelty === undefined ? LEFT_OUT : novelty * given[phrase];
    });
  const listed: number[] = [];
  for (let phrase = ranking.next(rescore); phrase >= 0; phrase = ranking.next(rescore)) {
    if (scores[phrase] === LEFT_OUT || isEnough(listed.length, scores[phrase])) break;
    selection?.add(phrase);
    listed.push(phrase);
  }
  return { listed, scores };
}

/** Every phrase that the selection would list, with the score that it leaves it. */
export function selectAll(scored: ScoredPhrases, selection: Selection): ScoredPhrases {
  const { listed, scores } = listPhrases(scored, selection, () => false);
  return pickScored({ phrases: scored.phrases, scores }, listed);
}
