import { firstStart, frequencyOf } from '@keygist/core';
import { continues, isNoun } from '@keygist/core/internal';
import { isNamed, openLeft, openRight } from '../candidates/edges.js';
import type { Evidence } from './evidence.js';
import { placesOf } from './features/columns.js';
import { combine, HASH_BITS, hashText } from './hashing.js';
import { hashPhrase } from './lexicon.js';
import { HYPHEN } from './word-traits.js';

/** The cues that name no word, and so suit any language. */
export const SHAPE_CUES = [
  'length', 'frequency', 'position', 'wholeness', 'capitals', 'wordCounts', 'spelling', 'tags', 'leftTag', 'rightTag',
  'title', 'letters', 'voice', 'tagsInVoice',
] as const; // prettier-ignore

const WORD_CUES = [
  'phrase', 'labelInVoice', 'labelled', 'lastInVoice', 'firstWord', 'lastWord', 'secondLastWord', 'lastPair',
  'firstSuffix', 'lastSuffix', 'initial', 'final', 'commonness', 'leftWord', 'rightWord', 'droppedWord', 'context', 'governor',
] as const; // prettier-ignore

/** The cues that a new model learns. */
export const CURRENT_CUES = [...SHAPE_CUES, ...WORD_CUES] as const;

/**
 * The first stage is a logistic model over hashed cues: facts about a candidate, each of which has a weight of its own.
 * Saved models name their cues, so a name must keep its meaning for good. Only saved models use the last few.
 */
export const CUES = [
  ...CURRENT_CUES, 'phraseInVoice', 'secondWord', 'firstAnywhere', 'lastAnywhere', 'firstPair', 'leftPair', 'rightPair',
] as const; // prettier-ignore

export const Cue = placesOf(CUES);

const SALTS = Int32Array.from(CUES, (name) => hashText(name));
const EDGE = 99;
/** Occurrences past this many add nothing to what is known of a phrase's surroundings. */
const MOST_OCCURRENCES = 24;

/** A weight is its level in the table less this, times the step. */
export const ZERO_LEVEL = 46;
export const WEIGHT_STEP = 0.04;

const values = new Int32Array(CUES.length);

function doublings(count: number): number {
  return 32 - Math.clz32(count);
}

/** 0 for none, 4 for all, and thirds between. */
function shareBand(count: number, total: number): number {
  return count === total ? 4 : Math.ceil((3 * count) / total);
}

/** 0 without a title, then for a phrase whose ends it lacks, or holds one or both of, and 4 for one that stands in it. */
function titleBand(
  { document: { terms, bodyToken }, phrases, style: { titleTerms } }: Evidence,
  phrase: number,
): number {
  const start = firstStart(phrases, phrase);
  if (start < bodyToken) return 4;
  return (
    Number(bodyToken > 0) +
    Number(terms[start] < titleTerms) +
    Number(terms[start + phrases.lengths[phrase] - 1] < titleTerms)
  );
}

function readShape(evidence: Evidence, phrase: number, start: number): void {
  const { document, phrases, tags, termCounts, traits, shrink } = evidence;
  const { words, terms } = document;
  const length = phrases.lengths[phrase];
  const last = start + length - 1;
  const seen = Math.min(frequencyOf(phrases, phrase), MOST_OCCURRENCES);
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
  let letters = 0;
  for (let token = start; token <= last; token++) {
    pattern = pattern * 17 + (document.content[token] ? tags[token] : 16);
    letters += traits.letters(token);
  }
  const { register, voice } = evidence.style;
  const kind = 4 * (Math.min(length, 3) - 1) + register;
  const frequency = Math.ceil(shrink * frequencyOf(phrases, phrase));
  const repeated = Math.min(doublings(frequency), 3);
  const firstCount = Math.min(doublings(Math.ceil(shrink * termCounts[terms[start]])), 7);
  const lastCount = Math.min(doublings(Math.ceil(shrink * termCounts[terms[last]])), 7);
  const marks = 4 * Number(traits.hyphenated(last)) + 2 * Number(traits.hyphenated(start)) + Number(traits.digit(last));
  values[Cue.length] = 4 * length + register;
  values[Cue.frequency] = 16 * Math.min(doublings(frequency * frequency), 14) + kind;
  values[Cue.position] = 16 * doublings((shrink * firstStart(phrases, phrase)) >> 2) + kind;
  values[Cue.wholeness] = 16 * (25 * repeated + 5 * shareBand(left, seen) + shareBand(right, seen)) + kind;
  values[Cue.capitals] = 16 * (4 * shareBand(named, seen) + words[last].casing) + kind;
  values[Cue.wordCounts] = 16 * (8 * firstCount + lastCount) + kind;
  values[Cue.spelling] = 16 * (8 * Math.min(traits.letters(last), 10) + marks) + kind;
  values[Cue.title] = 16 * (4 * titleBand(evidence, phrase) + repeated) + kind;
  values[Cue.letters] = 4 * Math.min(Math.round(letters / 3), 12) + Math.min(length, 3);
  values[Cue.voice] =
    16 * (12 * (4 * repeated + Math.min(length, 3)) + 2 * voice + Number(evidence.knowsWords)) + tags[last];
  values[Cue.tagsInVoice] = combine(pattern, voice);
  values[Cue.tags] = pattern;
  values[Cue.leftTag] = 16 * (continues(document, start) ? tags[start - 1] : EDGE) + tags[start];
  values[Cue.rightTag] = 16 * (continues(document, last + 1) ? tags[last + 1] : EDGE) + tags[last];
}

function readWords(
  { document: { terms }, traits, commonness, style }: Evidence,
  labelLevel: number,
  start: number,
  last: number,
): void {
  const length = last + 1 - start;
  const alone = Number(length === 1);
  const whole = hashPhrase(traits, start, last + 1);
  values[Cue.phrase] = whole;
  values[Cue.labelInVoice] = labelLevel > 0 ? combine(whole, style.voice) : EDGE;
  values[Cue.labelled] = 4 * labelLevel + Math.min(length, 3);
  values[Cue.lastInVoice] = combine(traits.stem(last), 2 * style.voice + alone);
  values[Cue.firstWord] = combine(traits.lower(start), alone);
  values[Cue.lastWord] = combine(traits.stem(last), alone);
  values[Cue.secondLastWord] = length > 1 ? traits.stem(last - 1) : EDGE;
  values[Cue.lastPair] = length > 1 ? combine(traits.stem(last - 1), traits.stem(last)) : EDGE;
  values[Cue.initial] = traits.initial(start);
  values[Cue.final] = traits.final(last);
  values[Cue.firstSuffix] = combine(traits.suffix(start), alone);
  values[Cue.lastSuffix] = combine(traits.suffix(last), alone);
  values[Cue.commonness] =
    64 * (commonness[terms[start]] >> 1) + 4 * (commonness[terms[last]] >> 1) + Math.min(length, 3);
}

function readNeighbours(evidence: Evidence, start: number, last: number): void {
  const { document, traits, tags } = evidence;
  const hasBefore = continues(document, start);
  const hasAfter = continues(document, last + 1);
  const left = openLeft(evidence, start);
  const right = openRight(evidence, last + 1);
  let governor = start;
  while (governor > start - 5 && continues(document, governor) && !document.content[governor - 1]) governor--;
  values[Cue.leftWord] = hasBefore ? traits.lower(start - 1) : EDGE;
  values[Cue.rightWord] = hasAfter ? traits.lower(last + 1) : EDGE;
  values[Cue.droppedWord] = left
    ? combine(traits.suffix(start - 1), tags[start - 1])
    : right
      ? traits.stem(last + 1)
      : EDGE;
  values[Cue.context] = combine(
    combine(left ? tags[start - 1] : EDGE, right ? tags[last + 1] : EDGE),
    256 * Math.min(last + 1 - start, 4) + 16 * tags[start] + tags[last],
  );
  values[Cue.governor] = !left && continues(document, governor) ? traits.stem(governor - 1) : EDGE;
}

function readFormerCues({ document, traits, tags, style }: Evidence, start: number, last: number): void {
  const length = last + 1 - start;
  const hasBefore = continues(document, start);
  const hasAfter = continues(document, last + 1);
  const tail = traits.hyphenated(start) ? document.words[start].lower.split(HYPHEN).at(-1) : undefined;
  values[Cue.phraseInVoice] = combine(values[Cue.phrase], style.voice);
  values[Cue.secondWord] = length > 2 ? traits.stem(start + 1) : EDGE;
  values[Cue.firstAnywhere] = tail === undefined ? traits.stem(start) : hashText(document.language.stem(tail));
  values[Cue.lastAnywhere] = traits.lower(last);
  values[Cue.firstPair] = length > 1 ? combine(traits.stem(start), traits.stem(start + 1)) : EDGE;
  values[Cue.leftPair] =
    hasBefore && continues(document, start - 1) ? combine(traits.stem(start - 2), traits.lower(start - 1)) : EDGE;
  values[Cue.rightPair] =
    hasAfter && continues(document, last + 2) ? combine(traits.lower(last + 1), tags[last + 2]) : EDGE;
}

/** The first occurrence that is tagged as ending in a noun, so that one tagging error does not speak for all. */
function clearestStart({ phrases, tags }: Evidence, phrase: number): number {
  for (let at = phrases.offsets[phrase]; at < phrases.offsets[phrase + 1]; at++) {
    if (isNoun(tags[phrases.starts[at] + phrases.lengths[phrase] - 1])) return phrases.starts[at];
  }
  return firstStart(phrases, phrase);
}

/** The places in `CUES` of the named cues, in ascending order, without those that name words unless `withWords`. */
export function placesOfCues(names: readonly string[], withWords: boolean): Int32Array {
  const places = Int32Array.from(names, (name) => (CUES as readonly string[]).indexOf(name)).sort();
  return withWords ? places : places.filter((place) => place < SHAPE_CUES.length);
}

/** Which cues a model reads, and where it keeps their weights. */
export interface CueChoice {
  /** Their places in `CUES`, in ascending order. */
  readonly places: Int32Array;
  /** If not, the weights of a cue's small values lie side by side, which makes them far quicker to read. */
  readonly scattered: boolean;
}

/** Writes the hashes of the phrase's chosen cues into `out`, from `at`. */
export function writeCues(
  evidence: Evidence,
  phrase: number,
  { places, scattered }: CueChoice,
  out: Int32Array,
  at: number,
): void {
  const start = clearestStart(evidence, phrase);
  const last = start + evidence.phrases.lengths[phrase] - 1;
  readShape(evidence, phrase, start);
  if (evidence.knowsWords) {
    readWords(evidence, evidence.labelLevels[phrase], start, last);
    readNeighbours(evidence, start, last);
  }
  if (places[places.length - 1] >= CURRENT_CUES.length) readFormerCues(evidence, start, last);
  for (let cue = 0; cue < places.length; cue++) {
    const place = places[cue];
    out[at + cue] = scattered ? combine(values[place], SALTS[place]) : (values[place] + SALTS[place]) & HASH_BITS;
  }
}
