import { sigmoid } from '@keygist/boosting';
import { float64Array } from '@keygist/core';
import { Ranking } from '@keygist/core/internal';
import { countFlaws } from '../discourse.js';
import type { Scoring } from '../scorer.js';
import { type Forecast, Overlap } from './forecast.js';
import { Bit, bitOf, type Reading } from './reading.js';
import { type Sections, Shares } from './sections.js';

/** A surplus of this many words is worth one unit of log-odds in a score. */
const SPREAD = 3;
/** Prose scores from here to 1, and anything else below `NOT_PROSE`. */
const LEAST_FOR_PROSE = 0.25;
const NOT_PROSE = 0.001;
/** A long summary is chosen in this many rounds, as to score every sentence anew after each would take quadratic time. */
const MOST_ROUNDS = 16;
const FEWEST_CONTENT_WORDS = 4;
/** What it costs, in words, to take one sentence more from a section than its share. */
const OVER_SHARE = 4;
/** And what each flaw in a sentence costs. */
const FLAW = 2;
/** Gains are forecasts, and the highest are too high, so words are priced a little above the ratio. */
const THRIFT = 1.15;

export interface Appraisal {
  readonly reading: Reading;
  readonly forecast: Forecast;
  readonly sections?: Sections | undefined;
  readonly sizes: Float64Array;
  /** The words that each sentence is expected to share with a person's summary: by its stems, and all things considered. */
  readonly overlaps: Float64Array;
  readonly gains: Float64Array;
}

/** F likes a scrap that costs few words, and readers do not, so each content word that it lacks counts against it. */
function slightness({ offsets, bits }: Reading, sentence: number): number {
  let lacking = FEWEST_CONTENT_WORDS;
  for (let at = offsets[sentence]; at < offsets[sentence + 1] && lacking > 0; at++) {
    lacking -= bitOf(bits[at], Bit.Content);
  }
  return lacking;
}

/** Scores each sentence by what it adds to those taken, less `price` for each of its words. */
class Tally {
  readonly scores: Float64Array;
  private readonly appraisal: Appraisal;
  private readonly price: number;
  private readonly wanted: number;
  private readonly overlap: Overlap;
  private readonly shares: Shares | undefined;
  /** The sentences taken in this round, which are not yet held against the others. */
  private readonly round: number[] = [];

  constructor(appraisal: Appraisal, price: number, wanted: number) {
    const { reading, forecast, sections, gains } = appraisal;
    this.appraisal = appraisal;
    this.price = price;
    this.wanted = wanted;
    this.overlap = new Overlap(reading, forecast);
    this.shares = sections && new Shares(sections, wanted);
    this.scores = float64Array(gains.length);
    for (let sentence = 0; sentence < gains.length; sentence++)
      this.scores[sentence] = this.scoreOf(sentence, gains[sentence]);
  }

  gain(sentence: number): number {
    const { gains, overlaps } = this.appraisal;
    return (gains[sentence] * this.overlap.gain(sentence)) / overlaps[sentence];
  }

  scoreOf(sentence: number, gain: number): number {
    const { reading, sizes } = this.appraisal;
    const faults = slightness(reading, sentence) + (this.shares ? OVER_SHARE * this.shares.excess(sentence) : 0);
    const merit = sigmoid((gain - this.price * sizes[sentence] - faults) / SPREAD);
    return reading.prose[sentence] ? LEAST_FOR_PROSE + (1 - LEAST_FOR_PROSE) * merit : NOT_PROSE * merit;
  }

  take(sentence: number): void {
    if (this.round.push(sentence) * MOST_ROUNDS < this.wanted) return;
    for (const taken of this.round.splice(0)) {
      this.overlap.add(taken);
      this.shares?.add(taken);
    }
  }
}

/** The ratio that the best `wanted` sentences reach together at a price. */
function ratioReached(appraisal: Appraisal, price: number, wanted: number): number {
  const tally = new Tally(appraisal, price, wanted);
  const rescore = (sentence: number): number => tally.scoreOf(sentence, tally.gain(sentence));
  const ranking = new Ranking(tally.scores);
  let shared = 0;
  let length = appraisal.forecast.length;
  for (let taken = 0; taken < wanted; taken++) {
    const sentence = ranking.next(rescore);
    shared += tally.gain(sentence);
    length += appraisal.sizes[sentence];
    tally.take(sentence);
  }
  return shared / length;
}

/**
 * Scores sentences so that taking the best in turn makes the most of the summary's expected F. That is a ratio, of the
 * words shared to the two summaries' lengths, so a sentence is worth its gain less the ratio times its length
 * (Dinkelbach, 1967). The ratio starts as the best single sentence's, and a trial summary refines it.
 */
export function scoreAsSet(appraisal: Appraisal, wanted: number): Scoring {
  const { forecast, sizes, gains } = appraisal;
  let price = 0;
  for (let sentence = 0; sentence < gains.length; sentence++) {
    price = Math.max(price, gains[sentence] / (sizes[sentence] + forecast.length));
  }
  if (wanted > 1) price = ratioReached(appraisal, price, wanted);
  const tally = new Tally(appraisal, THRIFT * price, wanted);
  // Flaws are slow to find, so they are looked for only in the sentences that reach the top, and kept counted from 1.
  const flaws = float64Array(gains.length);
  const flawsOf = (sentence: number): number =>
    (flaws[sentence] ||= 1 + countFlaws(appraisal.reading.sentences, sentence)) - 1;
  return {
    scores: tally.scores,
    take: (sentence) => tally.take(sentence),
    rescore: (sentence) => tally.scoreOf(sentence, tally.gain(sentence) - FLAW * flawsOf(sentence)),
  };
}
