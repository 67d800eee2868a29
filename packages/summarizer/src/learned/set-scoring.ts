import { sigmoid } from '@keygist/boosting';
import { float64Array } from '@keygist/core';
import { Ranking } from '@keygist/core/internal';
import { isIdle } from '../discourse.js';
import type { Scoring } from '../scorer.js';
import { costOfFlaws } from './flaws.js';
import type { Forecast } from './forecast.js';
import type { Reading } from './reading.js';
import { type Sections, Shares } from './sections.js';

/** A surplus of this many words is worth one unit of log-odds in a score. */
const SPREAD = 3;
/** Prose scores from here to 1, and anything else below `NOT_PROSE`. */
const LEAST_FOR_PROSE = 0.25;
const NOT_PROSE = 0.001;
/** A long summary is chosen in this many rounds, as to score every sentence anew after each would take quadratic time. */
const MOST_ROUNDS = 16;
/** F likes a scrap that costs few words, and readers do not, so each content word below this number counts against it. */
const FEWEST_CONTENT_WORDS = 5;
/** What it costs, in words, to take one sentence more from a section than its share. */
const OVER_SHARE = 4;
/** What it is worth to say what the text is about. */
const INTRODUCTION = 6;
/** Gains are forecasts, and the highest are too high, so words are priced a little above the ratio. */
const THRIFT = 1.33;

export interface Appraisal {
  readonly reading: Reading;
  readonly forecast: Forecast;
  /** The words that each sentence is expected to share with a person's summary, all things considered. */
  readonly gains: Float64Array;
  readonly wanted: number;
  readonly sections?: Sections | undefined;
  /** The sentence that says what the text is about. It is favoured, and counts as prose. */
  readonly introduction?: number | undefined;
}

/** Scores each sentence by what it adds to those taken, less `price` for each of its words. */
class Tally {
  readonly scores: Float64Array;
  private readonly worth: Float64Array;
  private readonly shares: Shares | undefined;
  /** The sentences taken in this round, which are not yet held against the others. */
  private readonly round: number[] = [];

  constructor(
    private readonly appraisal: Appraisal,
    private readonly price: number,
  ) {
    const { forecast, sections, gains, wanted } = appraisal;
    this.worth = float64Array(forecast.worth.length);
    this.worth.set(forecast.worth);
    this.shares = sections && new Shares(sections, wanted);
    this.scores = float64Array(gains.length);
    for (let sentence = 0; sentence < gains.length; sentence++)
      this.scores[sentence] = this.scoreOf(sentence, gains[sentence]);
  }

  gain(sentence: number): number {
    const { forecast, gains } = this.appraisal;
    return (gains[sentence] * forecast.gain(sentence, this.worth)) / (forecast.overlaps[sentence] || 1);
  }

  scoreOf(sentence: number, gain: number): number {
    const { sizes, contents, prose } = this.appraisal.reading;
    const slightness = Math.max(0, FEWEST_CONTENT_WORDS - contents[sentence]);
    const excess = this.shares ? OVER_SHARE * this.shares.excess(sentence) : 0;
    const introduces = sentence === this.appraisal.introduction;
    const merit = sigmoid(
      (gain - this.price * sizes[sentence] + (introduces ? INTRODUCTION : -slightness - excess)) / SPREAD,
    );
    return prose[sentence] || introduces ? LEAST_FOR_PROSE + (1 - LEAST_FOR_PROSE) * merit : NOT_PROSE * merit;
  }

  take(sentence: number): void {
    const { round, appraisal } = this;
    if (round.push(sentence) * MOST_ROUNDS < appraisal.wanted) return;
    for (let taken = round.pop(); taken !== undefined; taken = round.pop()) {
      appraisal.forecast.spend(taken, this.worth);
      this.shares?.add(taken);
    }
  }
}

/** The ratio that the best `wanted` sentences reach together at a price. */
function ratioReached(appraisal: Appraisal, price: number): number {
  const tally = new Tally(appraisal, price);
  const rescore = (sentence: number): number => tally.scoreOf(sentence, tally.gain(sentence));
  const ranking = new Ranking(tally.scores);
  let shared = 0;
  let length = appraisal.forecast.length;
  for (let taken = 0; taken < appraisal.wanted; taken++) {
    const sentence = ranking.next(rescore);
    shared += tally.gain(sentence);
    length += appraisal.reading.sizes[sentence];
    tally.take(sentence);
  }
  return shared / length;
}

/**
 * Scores sentences so that taking the best in turn makes the most of the summary's expected F. That is a ratio, of the
 * words shared to the two summaries' lengths, so a sentence is worth its gain less the ratio times its length
 * (Dinkelbach, 1967). The ratio starts as the best single sentence's, and a trial summary refines it.
 */
export function scoreAsSet(appraisal: Appraisal): Scoring {
  const { reading, forecast, gains, wanted } = appraisal;
  const { sentences, sizes } = reading;
  let price = 0;
  for (let sentence = 0; sentence < gains.length; sentence++) {
    price = Math.max(price, gains[sentence] / (sizes[sentence] + forecast.length));
  }
  const tally = new Tally(appraisal, THRIFT * (wanted > 1 ? ratioReached(appraisal, price) : price));
  // Flaws are slow to find, so only sentences that reach the top are searched. Costs start at 1.
  const flaws = float64Array(gains.length);
  return {
    scores: tally.scores,
    take: (sentence) => tally.take(sentence),
    rescore(sentence) {
      flaws[sentence] ||= 1 + costOfFlaws(reading, sentence);
      return tally.scoreOf(sentence, tally.gain(sentence) - (flaws[sentence] - 1));
    },
    isIdle: (sentence) => isIdle(sentences, sentence),
  };
}
