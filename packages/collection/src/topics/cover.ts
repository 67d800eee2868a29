import { compareText } from '../groups.js';
import type { Stem } from './phrase-tree.js';

/** What a phrase still earns for a text that a better phrase already covers. */
const REPEAT = 0.1;
/** Only this many of a group's best phrases, for each one wanted, take part. */
const CONTENDERS = 30;

export interface Candidate {
  readonly phrase: number;
  /** The group's texts that hold it, and how much of each it is, from 0 to 1. */
  readonly holders: readonly number[];
  readonly weights: readonly number[];
  /** What each text that it covers is worth: how much it tells, and how well it sets the group apart. */
  readonly worth: number;
  readonly stems: readonly Stem[];
}

export interface Choice {
  readonly candidate: Candidate;
  readonly score: number;
}

/** A tie goes by the stems, so that the order of the texts does not matter. */
function compareChoices(one: Choice, other: Choice): number {
  const keyOf = ({ candidate }: Choice): string => candidate.stems.map(({ text }) => text).join(' ');
  return other.score - one.score || compareText(keyOf(one), keyOf(other));
}

function saysMore(one: Candidate, other: Candidate): boolean {
  return one.stems.some(({ idea }) => idea !== '' && !other.stems.some((stem) => stem.idea === idea));
}

/** Chooses phrases one at a time, each for the texts that those before it leave uncovered. */
export function cover(candidates: readonly Candidate[], texts: number, top: number): Choice[] {
  const uncovered = new Float64Array(texts).fill(1);

  function choiceOf(candidate: Candidate): Choice {
    const { holders, weights, worth } = candidate;
    let gain = 0;
    for (let at = 0; at < holders.length; at++) gain += weights[at] * (REPEAT + (1 - REPEAT) * uncovered[holders[at]]);
    return { candidate, score: (worth * gain) / texts };
  }

  const rank = (left: readonly Candidate[]): Choice[] => left.map(choiceOf).sort(compareChoices);

  const choices: Choice[] = [];
  let ranking = rank(candidates).slice(0, Math.max(top, 10) * CONTENDERS);
  while (ranking.length > 0 && choices.length < top) {
    const [{ candidate }] = ranking;
    choices.push(ranking[0]);
    candidate.holders.forEach((text, at) => (uncovered[text] *= 1 - candidate.weights[at]));
    ranking = rank(ranking.map((choice) => choice.candidate).filter((other) => saysMore(other, candidate)));
  }
  return choices;
}
