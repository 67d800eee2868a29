import { float64Array } from '@keygist/core';
import type { Reading } from './reading.js';

/** A summary of n sentences is taken to have at least 10 n^1.2 words, as longer ones have longer sentences, and 30 n at most. */
const FEWEST_WORDS_A_SENTENCE = 10;
const GROWTH = 1.2;
const MOST_WORDS_A_SENTENCE = 30;
/** What is left of the chance that a topic is named again, where a summary has much ground to cover. */
const DWELLING = 0.25;

/** What a person's summary of the document is expected to hold. */
export class Forecast {
  /** The summary's length in words. */
  readonly length: number;
  /** The words that each sentence is expected to share with it, by itself. */
  readonly overlaps: Float64Array;
  /** For each term: what its first use would add, and the share of that which is left after a use. */
  readonly worth: Float64Array;
  private readonly repeats: Float64Array;
  private readonly trial: Float64Array;
  private readonly reading: Reading;

  /**
   * Scales the terms' predicted counts, given as logarithms, to a summary of about the length that is asked for. Words
   * come in bursts, so a count is taken to be negative binomial, with a shape of 2.
   */
  constructor(reading: Reading, margins: Float64Array, wanted: number, fewestWords = 0) {
    const { sentences, entries, counts } = reading;
    const worth = float64Array(entries.length);
    const repeats = float64Array(entries.length);
    let natural = 0;
    for (let term = 0; term < entries.length; term++) {
      worth[term] = Math.min(1, counts[term]) * Math.exp(margins[term]);
      natural += worth[term] * entries[term].size;
    }
    const fewest = FEWEST_WORDS_A_SENTENCE * wanted ** GROWTH;
    const length = Math.min(Math.max(natural, fewest, fewestWords), MOST_WORDS_A_SENTENCE * wanted);
    for (let term = 0, scale = length / (natural || 1); term < entries.length; term++) {
      const expected = worth[term] * scale;
      const root = 1 / (1 + expected / 2);
      const share = (root * (1 + root)) / 2;
      worth[term] = expected * share * entries[term].size;
      repeats[term] = 1 - share;
    }
    this.length = length;
    this.worth = worth;
    this.repeats = repeats;
    this.trial = float64Array(entries.length);
    this.reading = reading;
    this.overlaps = float64Array(sentences.count);
    for (let sentence = 0; sentence < sentences.count; sentence++) this.overlaps[sentence] = this.gain(sentence);
  }

  /** Makes a content word worth little once the summary has used it. */
  sayOnce(): void {
    this.reading.salience.forEach((salience, term) => (this.repeats[term] *= salience > 0 ? DWELLING : 1));
    this.overlaps.forEach((_, sentence) => (this.overlaps[sentence] = this.gain(sentence)));
  }

  /** What a sentence would add to a summary that has left the terms this `worth`. */
  gain(sentence: number, worth = this.worth): number {
    const { trial, reading } = this;
    const { document, starts, ends } = reading.sentences;
    const { terms } = document;
    for (let token = starts[sentence], end = ends[sentence]; token < end; token++)
      trial[terms[token]] = worth[terms[token]];
    return this.spend(sentence, trial);
  }

  /** The same, and lowers the worth of its terms. */
  spend(sentence: number, worth: Float64Array): number {
    const { repeats, reading } = this;
    const { document, starts, ends } = reading.sentences;
    const { terms } = document;
    let sum = 0;
    for (let token = starts[sentence], end = ends[sentence]; token < end; token++) {
      const term = terms[token];
      sum += worth[term];
      worth[term] *= repeats[term];
    }
    return sum;
  }
}
