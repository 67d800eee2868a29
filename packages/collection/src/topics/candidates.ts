import type { TitledText } from '@keygist/core';
import type { Candidate } from './cover.js';
import type { PhraseTree } from './phrase-tree.js';
import { type Survey, type SurveyedGroup, WHOLE } from './survey.js';

/** In this share of the texts that hold a phrase or more, it must read as a whole one. */
const LEAST_WHOLE = 0.3;
/** How much a phrase loses for standing in other groups too. */
const EXCLUSIVENESS = 1.75;
/** Added to a phrase's texts, so that two texts alone do not prove it the group's own. */
const DOUBT = 0.25;
const NEARLY_ALWAYS = 0.9;
/** In a group of up to this many texts, a phrase need not be in two. */
const TINY_GROUP = 3;

interface Tally {
  readonly holders: number[];
  readonly weights: number[];
  /** The number of holders in which it reads as a whole, the last of them, and its summed worth in them. */
  wholes: number;
  lastWhole: number;
  worth: number;
}

function tallyPhrases(
  survey: Survey<TitledText>,
  { texts }: SurveyedGroup<TitledText>,
  least: number,
): Map<number, Tally> {
  const tallies = new Map<number, Tally>();
  texts.forEach(({ wholes }, text) => {
    for (let at = 0; at < wholes.length; at += WHOLE) {
      if (survey.holders[wholes[at]] < least) continue;
      let tally = tallies.get(wholes[at]);
      if (!tally) tallies.set(wholes[at], (tally = { holders: [], weights: [], wholes: 0, lastWhole: -1, worth: 0 }));
      if (tally.lastWhole === text) continue;
      tally.lastWhole = text;
      tally.wholes++;
      tally.worth += wholes[at + 3];
    }
  });
  texts.forEach((surveyed, text) => {
    for (const [phrase, weight] of survey.weightsIn(surveyed)) {
      tallies.get(phrase)?.holders.push(text);
      tallies.get(phrase)?.weights.push(weight);
    }
  });
  return tallies;
}

/** From 0 to 1: how far holding a phrase marks a text as one of this group. */
function distinction(inside: number, total: number, groupSize: number, size: number): number {
  const outside = Math.max(0, total - inside);
  const contrast = 1 - outside / (size - groupSize || 1) / (inside / groupSize);
  // With no other group to count against it, a phrase of a few texts is doubted more the more texts there are.
  const doubt = DOUBT * (groupSize === size ? Math.sqrt(size) : 1);
  return Math.max(0, contrast) * (inside / (inside + outside + doubt)) ** EXCLUSIVENESS;
}

function candidatesHeldBy(survey: Survey<TitledText>, group: SurveyedGroup<TitledText>, least: number): Candidate[] {
  const candidates: Candidate[] = [];
  for (const [phrase, { holders, weights, wholes, worth }] of tallyPhrases(survey, group, least)) {
    if (holders.length < least || wholes < LEAST_WHOLE * holders.length) continue;
    const inside = (weights.reduce((sum, weight) => sum + weight) * group.size) / group.texts.length;
    const apart = distinction(inside, survey.totals[phrase], group.size, survey.size);
    if (apart > 0)
      candidates.push({
        phrase,
        holders,
        weights,
        worth: (worth / wholes) * apart,
        stems: survey.tree.stemsOf(phrase),
      });
  }
  return candidates;
}

/** A phrase that nearly always goes on the same way yields to the longer one, with its worth: "top up" to "top up failed". */
function completed(candidates: readonly Candidate[], tree: PhraseTree): Candidate[] {
  const byPhrase = new Map(candidates.map((candidate) => [candidate.phrase, candidate]));
  const yielded = new Set<number>();
  const raised = candidates.map((candidate) => {
    let { worth } = candidate;
    for (const beginning of tree.beginningsOf(candidate.phrase).slice(0, -1)) {
      const shorter = byPhrase.get(beginning);
      if (!shorter || candidate.holders.length < NEARLY_ALWAYS * shorter.holders.length) continue;
      yielded.add(beginning);
      worth = Math.max(worth, shorter.worth);
    }
    return { ...candidate, worth };
  });
  return raised.filter(({ phrase }) => !yielded.has(phrase));
}

/** The phrases that the group's texts share and that set it apart, or if they share none, those of single texts. */
export function candidatesOf(survey: Survey<TitledText>, group: SurveyedGroup<TitledText>): Candidate[] {
  const shared = group.texts.length > TINY_GROUP ? candidatesHeldBy(survey, group, 2) : [];
  return shared.length > 0 ? completed(shared, survey.tree) : candidatesHeldBy(survey, group, 1);
}
