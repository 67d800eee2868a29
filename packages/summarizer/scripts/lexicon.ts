import { seededRandom } from '@keygist/boosting';
import { documentFrequencies } from '@keygist/core/internal';
import type { Lexicon } from '../src/learned/model.js';
import type { Reading } from '../src/learned/reading.js';
import type { Example } from './examples.js';

/** A word in a smaller share of the documents is left out. */
const RAREST = 0.009;
/** A word's lift starts from this many summaries of evidence that it has none. */
const PRIOR = 6;
/** A document of a scarce genre counts as up to this many. */
const MOST_EVIDENCE = 3;
const GREATEST_COUNT = 12;
const GREATEST_PLACE = 8;
const GREATEST_LENGTH = 12;
/** Lifts are kept in tenths and cues in fiftieths. Finer steps add only to the file's size. */
const LIFT_STEPS = 10;
const CUE_STEPS = 50;
const EPOCHS = 4;
/** The cues are the mean of this many fits, since one depends much on the order of its sentences. */
const FITS = 5;
const LEARNING_RATE = 0.12;
/** Keeps a rare word's first steps small. */
const FIRST_SQUARES = 30;

export const NO_LEXICON: Lexicon = { keys: [], commonness: [], lift: [], cue: [], openingCue: [] };

/** An example read without a lexicon, with its weight in training. */
export interface Lesson {
  readonly example: Example;
  readonly reading: Reading;
  readonly weight: number;
}

/** Whether a term is a word of the text, rather than a mark or a word of the title alone. */
export function isInText({ entries, counts }: Reading, term: number): boolean {
  return entries[term].size * counts[term] > 0;
}

interface Line {
  /** The share of the documents that hold it. */
  readonly share: number;
  observed: number;
  expected: number;
  cue: Weight;
  openingCue: Weight;
}

/** One weight of a linear model, with the squared gradients that set its step (AdaGrad). */
class Weight {
  value = 0;
  mean = 0;
  private squares = FIRST_SQUARES;

  step(error: number): void {
    this.squares += error * error;
    this.value += (LEARNING_RATE * error) / Math.sqrt(this.squares);
  }

  endFit(): void {
    this.mean += this.value / FITS;
    this.value = 0;
    this.squares = FIRST_SQUARES;
  }
}

function valueOf<Value>(map: Map<string, Value>, key: string, create: () => Value): Value {
  const value = map.get(key) ?? create();
  map.set(key, value);
  return value;
}

/** Counts each word's summaries beside those expected of any word that is as frequent, in that genre. */
function countLifts(lessons: readonly Lesson[], linesOf: readonly Line[][]): void {
  const rates = new Map<string, { labels: Float64Array; terms: Float64Array }>();
  for (const pass of ['rates', 'lines']) {
    lessons.forEach(({ example, reading, weight }, lesson) => {
      const { labels, terms } = valueOf(rates, example.genre.name, () => ({
        labels: new Float64Array(GREATEST_COUNT + 1),
        terms: new Float64Array(GREATEST_COUNT + 1),
      }));
      const evidence = Math.min(weight, MOST_EVIDENCE);
      example.uses.forEach((uses, term) => {
        if (!isInText(reading, term)) return;
        const label = Math.min(1, 2 * uses);
        const count = Math.min(reading.counts[term], GREATEST_COUNT);
        if (pass === 'rates') {
          labels[count] += label;
          terms[count]++;
        } else {
          linesOf[lesson][term].observed += evidence * label;
          linesOf[lesson][term].expected += (evidence * labels[count]) / terms[count];
        }
      });
    });
  }
}

/** Regresses each sentence's standard score on its words, with its place and length held apart. */
function fitCues(lessons: readonly Lesson[], linesOf: readonly Line[][]): void {
  const controls = new Map<string, Weight>();
  const control = (key: string): Weight => valueOf(controls, key, () => new Weight());
  const rows = lessons.flatMap(({ example, weight }, lesson) => {
    const { sentences, scores } = example;
    const { document, count, starts, ends, lengths } = sentences;
    const mean = scores.reduce((sum, score) => sum + score) / count;
    const deviation = Math.sqrt(scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / count) || 1;
    return Array.from(scores, (score, sentence) => {
      const terms = document.terms.subarray(starts[sentence], ends[sentence]);
      const weights = [
        control(`${example.genre.name} place ${Math.min(sentence, GREATEST_PLACE)}`),
        control(`${example.genre.name} length ${Math.min(lengths[sentence] >> 2, GREATEST_LENGTH)}`),
      ];
      const lines = linesOf[lesson];
      if (lines[terms[0]].share >= RAREST) weights.push(lines[terms[0]].openingCue);
      for (const term of new Set(terms)) if (lines[term].share >= RAREST) weights.push(lines[term].cue);
      return { weights, target: (score - mean) / deviation, importance: Math.min(1, Math.sqrt((20 * weight) / count)) };
    });
  });
  const random = seededRandom(1);
  const all = new Set(rows.flatMap(({ weights }) => weights));
  for (let step = 1; step <= FITS * EPOCHS * rows.length; step++) {
    const { weights, target, importance } = rows[Math.floor(random() * rows.length)];
    let error = target;
    for (const weight of weights) error -= weight.value;
    for (const weight of weights) weight.step(importance * error);
    if (step % (EPOCHS * rows.length) === 0) for (const weight of all) weight.endFit();
  }
}

export function fitLexicon(lessons: readonly Lesson[]): Lexicon {
  const lines = new Map<string, Line>();
  const keysOf = lessons.map(({ reading }) => reading.entries.map(({ key }) => key));
  const frequencies = documentFrequencies(keysOf);
  const createLine = (documents = 0): Line => ({
    share: documents / lessons.length,
    observed: 0,
    expected: 0,
    cue: new Weight(),
    openingCue: new Weight(),
  });
  const linesOf = keysOf.map((keys) => keys.map((key) => valueOf(lines, key, () => createLine(frequencies.get(key)))));
  countLifts(lessons, linesOf);
  fitCues(lessons, linesOf);

  const kept = [...lines].filter(([, line]) => line.share >= RAREST);
  kept.sort(([one], [other]) => (one < other ? -1 : 1));
  const column = (value: (line: Line) => number): number[] => kept.map(([, line]) => Math.round(value(line)) + 0);
  return {
    keys: kept.map(([key]) => key),
    commonness: column(({ share }) => Math.max(1, 32 + 5 * Math.log(share))),
    lift: column(({ observed, expected }) => LIFT_STEPS * Math.log((observed + PRIOR) / (expected + PRIOR))),
    cue: column(({ cue }) => CUE_STEPS * cue.mean),
    openingCue: column(({ openingCue }) => CUE_STEPS * openingCue.mean),
  };
}
