import { sigmoid } from '@keygist/boosting';
import { float64Array } from '@keygist/core';
import type { Reading } from './reading.js';

/** The share of a person's summary that is made of the document's own words. */
const COPIED = 0.8;

/** What a person's summary of the document is expected to hold. */
export interface Forecast {
  /** For each stem: the chance that the summary has it. */
  readonly chances: Float64Array;
  /** For each stem: the chance that, having it, the summary has it once more. */
  readonly repeats: Float64Array;
  /** The summary's length in words. */
  readonly length: number;
}

/** Each stem's expected count is that of a Poisson variable with the predicted chance of not being 0. */
export function forecastOf({ entries }: Reading, logOdds: Float64Array): Forecast {
  const chances = float64Array(entries.length);
  const repeats = float64Array(entries.length);
  let copied = 0;
  for (let stem = 0; stem < entries.length; stem++) {
    const chance = sigmoid(logOdds[stem]);
    const expected = -Math.log(1 - chance);
    chances[stem] = chance;
    repeats[stem] = 1 - chance / expected;
    copied += expected * entries[stem].size;
  }
  return { chances, repeats, length: copied / COPIED };
}

/** The forecast for a summary some times as long, which has room to use each stem more often. */
export function stretch(forecast: Forecast, times: number): Forecast {
  if (times <= 1) return forecast;
  const repeats = float64Array(forecast.repeats.length);
  for (let stem = 0; stem < repeats.length; stem++) repeats[stem] = 1 - (1 - forecast.repeats[stem]) / times;
  return { chances: forecast.chances, repeats, length: times * forecast.length };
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
}

export function prospectsOf(reading: Reading, forecast: Forecast): Prospects {
  const { sentences, offsets, stems, entries } = reading;
  const overlap = new Overlap(reading, forecast);
  const sizes = float64Array(sentences.count);
  const overlaps = float64Array(sentences.count);
  const fScores = float64Array(sentences.count);
  for (let sentence = 0; sentence < sentences.count; sentence++) {
    for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++) sizes[sentence] += entries[stems[at]].size;
    overlaps[sentence] = overlap.gain(sentence);
    fScores[sentence] = (2 * overlaps[sentence]) / (sizes[sentence] + forecast.length);
  }
  return { sizes, overlaps, fScores };
}
