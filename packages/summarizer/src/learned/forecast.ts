import { float64Array } from '@keygist/core';
import type { Reading } from './reading.js';

/** A summary of n sentences is taken to have at least 10 n^1.2 words, as longer ones have longer sentences, and 40 n at most. */
const FEWEST_WORDS_A_SENTENCE = 10;
const GROWTH = 1.2;
const MOST_WORDS_A_SENTENCE = 40;
/** What is left of the chance that a topic is named again, where a summary has much ground to cover. */
const DWELLING = 0.25;

/** What a person's summary of the document is expected to hold. */
export interface Forecast {
  /** For each stem: the chance that the summary has it. */
  readonly chances: Float64Array;
  /** For each stem: the chance that, having it, the summary has it once more. */
  readonly repeats: Float64Array;
  /** The summary's length in words. */
  readonly length: number;
}

/**
 * Scales the stems' predicted counts to a summary of about the length that is asked for. Words come in bursts, so a count
 * is taken to be negative binomial, with a shape of 2.
 */
export function forecastOf({ entries }: Reading, counts: Float64Array, wanted: number): Forecast {
  let natural = 0;
  for (let stem = 0; stem < entries.length; stem++) natural += counts[stem] * entries[stem].size;
  const length = Math.min(
    Math.max(natural, FEWEST_WORDS_A_SENTENCE * wanted ** GROWTH),
    MOST_WORDS_A_SENTENCE * wanted,
  );
  const chances = float64Array(entries.length);
  const repeats = float64Array(entries.length);
  for (let stem = 0; stem < entries.length; stem++) {
    const expected = (counts[stem] * length) / natural;
    const root = 1 / (1 + expected / 2);
    chances[stem] = (expected * root * (1 + root)) / 2;
    repeats[stem] = 1 - (root * (1 + root)) / 2;
  }
  return { chances, repeats, length };
}

/** Makes a content word worth little once a summary has used it. */
export function sayOnce({ salience }: Reading, { repeats }: Forecast): void {
  for (let stem = 0; stem < repeats.length; stem++) if (salience[stem] > 0) repeats[stem] *= DWELLING;
}

/** Counts the words that a growing set of sentences is expected to share with the forecast summary. */
export class Overlap {
  private readonly reading: Reading;
  private readonly repeats: Float64Array;
  /** What the next use of each stem would add. */
  private readonly worth: Float64Array;
  private readonly trial: Float64Array;

  constructor(reading: Reading, { chances, repeats }: Forecast) {
    this.reading = reading;
    this.repeats = repeats;
    this.worth = float64Array(chances.length);
    this.trial = float64Array(chances.length);
    for (let stem = 0; stem < chances.length; stem++) this.worth[stem] = chances[stem] * reading.entries[stem].size;
  }

  /** What the sentence would add. */
  gain(sentence: number): number {
    const { offsets, stems } = this.reading;
    for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++) this.trial[stems[at]] = this.worth[stems[at]];
    return this.spend(sentence, this.trial);
  }

  add(sentence: number): void {
    this.spend(sentence, this.worth);
  }

  private spend(sentence: number, worth: Float64Array): number {
    const { offsets, stems } = this.reading;
    let sum = 0;
    for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++) {
      sum += worth[stems[at]];
      worth[stems[at]] *= this.repeats[stems[at]];
    }
    return sum;
  }
}

/** Each sentence as a summary by itself. */
export interface Prospects {
  /** Its length, with each part of a compound counted. */
  readonly sizes: Float64Array;
  /** Its expected overlap with the forecast summary, in words and as F. */
  readonly overlaps: Float64Array;
  readonly fScores: Float64Array;
  /** The chances of its neighbouring words, multiplied and summed: its likely phrases. */
  readonly pairs: Float64Array;
}

export function prospectsOf(reading: Reading, forecast: Forecast): Prospects {
  const { sentences, offsets, stems, entries } = reading;
  const overlap = new Overlap(reading, forecast);
  const sizes = float64Array(sentences.count);
  const overlaps = float64Array(sentences.count);
  const fScores = float64Array(sentences.count);
  const pairs = float64Array(sentences.count);
  for (let sentence = 0; sentence < sentences.count; sentence++) {
    for (let at = offsets[sentence], before = 0; at < offsets[sentence + 1]; at++) {
      sizes[sentence] += entries[stems[at]].size;
      pairs[sentence] += before * forecast.chances[stems[at]];
      before = forecast.chances[stems[at]];
    }
    overlaps[sentence] = overlap.gain(sentence);
    fScores[sentence] = (2 * overlaps[sentence]) / (sizes[sentence] + forecast.length);
  }
  return { sizes, overlaps, fScores, pairs };
}
