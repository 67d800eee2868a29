import { firstStart, frequencyOf } from '@keygist/core';
import { continues, isNoun } from '@keygist/core/internal';
import { type Evidence, isNamed, openLeft, openRight } from './evidence.js';
import { combine, hashText } from './hashing.js';

/**
 * The first stage is a logistic model over hashed cues: facts about a candidate, each of which has a weight of its own.
 * Those from `phrase` on name words, and a language-neutral model goes without them.
 */
export const CUES = [
  'length',
  'frequency',
  'position',
  'wholeness',
  'capitals',
  'wordCounts',
  'spelling',
  'tags',
  'leftTag',
  'rightTag',
  'phrase',
  'firstWord',
  'lastWord',
  'secondWord',
  'secondLastWord',
  'firstAnywhere',
  'lastAnywhere',
  'firstPair',
  'lastPair',
  'leftWord',
  'rightWord',
  'leftPair',
  'firstSuffix',
  'lastSuffix',
  'commonness',
  'droppedWord',
  'rightPair',
  'context',
  'governor',
] as const;

export const NEUTRAL_CUES = CUES.slice(0, CUES.indexOf('phrase'));

const SALTS = Int32Array.from(CUES, hashText);
const EDGE = 99;
/** Occurrences past this many add nothing to what is known of a phrase's surroundings. */
const MOST_OCCURRENCES = 24;

/** A weight is its level in the table less this, times the step. */
export const ZERO_LEVEL = 46;
export const WEIGHT_STEP = 0.04;

function doublings(count: number): number {
  return 32 - Math.clz32(count);
}

/** 0 for none, 4 for all, and thirds between. */
function shareBand(count: number, total: number): number {
  return count === total ? 4 : Math.ceil((3 * count) / total);
}

function writeShapeCues(evidence: Evidence, phrase: number, start: number, out: Int32Array, at: number): void {
  const { document, phrases, tags, termCounts, traits } = evidence;
  const { words, terms } = document;
  const length = phrases.lengths[phrase];
  const last = start + length - 1;
  const frequency = frequencyOf(phrases, phrase);
  const seen = Math.min(frequency, MOST_OCCURRENCES);
  let left = 0;
  let right = 0;
  let named = 0;
  for (let occurrence = 0; occurrence < seen; occurrence++) {
    const from = phrases.starts[phrases.offsets[phrase] + occurrence];
    if (openLeft(evidence, from)) left++;
    if (openRight(evidence, from + length)) right++;
    if (isNamed(evidence, from, from + length)) named++;
  }
  let pattern = 0;
  for (let token = start; token <= last; token++) pattern = pattern * 17 + (document.content[token] ? tags[token] : 16);
  const { register } = evidence.style;
  const kind = 4 * (Math.min(length, 3) - 1) + register;
  const repeated = Math.min(doublings(frequency), 3);
  out[at] = 4 * length + register;
  out[at + 1] = 16 * doublings(frequency * frequency) + kind;
  out[at + 2] = 16 * doublings(firstStart(phrases, phrase) >> 2) + kind;
  out[at + 3] = 16 * (25 * repeated + 5 * shareBand(left, seen) + shareBand(right, seen)) + kind;
  out[at + 4] = 16 * (4 * shareBand(named, seen) + words[last].casing) + kind;
  out[at + 5] =
    16 * (8 * Math.min(doublings(termCounts[terms[start]]), 7) + Math.min(doublings(termCounts[terms[last]]), 7)) +
    kind;
  out[at + 6] =
    16 *
      (8 * Math.min(traits[last].letters, 10) +
        4 * Number(traits[last].hyphenated) +
        2 * Number(traits[start].hyphenated) +
        Number(traits[last].digit)) +
    kind;
  out[at + 7] = pattern;
  out[at + 8] = 16 * (continues(document, start) ? tags[start - 1] : EDGE) + tags[start];
  out[at + 9] = 16 * (continues(document, last + 1) ? tags[last + 1] : EDGE) + tags[last];
}

function writeWordCues(evidence: Evidence, phrase: number, start: number, out: Int32Array, at: number): void {
  const { document, phrases, traits, commonness, tags } = evidence;
  const length = phrases.lengths[phrase];
  const last = start + length - 1;
  const alone = Number(length === 1);
  let whole = 0;
  for (let token = start; token <= last; token++) whole = combine(whole, traits[token].stem);
  const before = continues(document, start) ? traits[start - 1].lower : EDGE;
  out[at] = whole;
  out[at + 1] = combine(traits[start].lower, alone);
  out[at + 2] = combine(traits[last].stem, alone);
  out[at + 3] = length > 2 ? traits[start + 1].stem : EDGE;
  out[at + 4] = length > 1 ? traits[last - 1].stem : EDGE;
  out[at + 5] = traits[start].tail;
  out[at + 6] = traits[last].lower;
  out[at + 7] = length > 1 ? combine(traits[start].stem, traits[start + 1].stem) : EDGE;
  out[at + 8] = length > 1 ? combine(traits[last - 1].stem, traits[last].stem) : EDGE;
  out[at + 9] = before;
  out[at + 10] = continues(document, last + 1) ? traits[last + 1].lower : EDGE;
  out[at + 11] = before !== EDGE && continues(document, start - 1) ? combine(traits[start - 2].stem, before) : EDGE;
  out[at + 12] = combine(traits[start].suffix, alone);
  out[at + 13] = combine(traits[last].suffix, alone);
  out[at + 14] =
    64 * (commonness[document.terms[start]] >> 1) + 4 * (commonness[document.terms[last]] >> 1) + Math.min(length, 3);
  const left = openLeft(evidence, start);
  const right = openRight(evidence, last + 1);
  out[at + 15] = left ? combine(traits[start - 1].suffix, tags[start - 1]) : right ? traits[last + 1].stem : EDGE;
  out[at + 16] =
    continues(document, last + 1) && continues(document, last + 2)
      ? combine(traits[last + 1].lower, tags[last + 2])
      : EDGE;
  out[at + 17] = combine(
    combine(left ? tags[start - 1] : EDGE, right ? tags[last + 1] : EDGE),
    256 * Math.min(length, 4) + 16 * tags[start] + tags[last],
  );
  let governor = start;
  while (governor > start - 5 && continues(document, governor) && !document.content[governor - 1]) governor--;
  out[at + 18] = !left && continues(document, governor) ? traits[governor - 1].stem : EDGE;
}

/** The first occurrence that is tagged as ending in a noun, so that one tagging error does not speak for all. */
function clearestStart({ phrases, tags }: Evidence, phrase: number): number {
  for (let at = phrases.offsets[phrase]; at < phrases.offsets[phrase + 1]; at++) {
    if (isNoun(tags[phrases.starts[at] + phrases.lengths[phrase] - 1])) return phrases.starts[at];
  }
  return firstStart(phrases, phrase);
}

/** Writes the hashes of the phrase's first `count` cues, in the order of `CUES`, into `out` from `at`. */
export function writeCues(evidence: Evidence, phrase: number, count: number, out: Int32Array, at: number): void {
  const start = clearestStart(evidence, phrase);
  writeShapeCues(evidence, phrase, start, out, at);
  if (count > NEUTRAL_CUES.length) writeWordCues(evidence, phrase, start, out, at + NEUTRAL_CUES.length);
  for (let cue = 0; cue < count; cue++) out[at + cue] = combine(out[at + cue], SALTS[cue]);
}
