import { sigmoid } from '@keygist/boosting';
import { float64Array } from '@keygist/core';
import { Ranking } from '@keygist/core/internal';
import type { Scoring } from '../scorer.js';
import { type Forecast, Overlap, stretch } from './forecast.js';
import { Bit, bitOf, type Reading } from './reading.js';

/** A surplus of this many words is worth one unit of log-odds in a score. */
const SPREAD = 3;
/** Prose scores from here to 1, and anything else below `NOT_PROSE`. */
const LEAST_FOR_PROSE = 0.25;
const NOT_PROSE = 0.001;
/** A long request is measured against a summary with at least this many words for each sentence asked for. */
const LEAST_WORDS_A_SENTENCE = 10;
const FEWEST_CONTENT_WORDS = 4;

export interface Appraisal {
  readonly reading: Reading;
  readonly forecast: Forecast;
  /** Each sentence's length, and the words that it is expected to share with a person's summary. */
  readonly sizes: Float64Array;
  readonly gains: Float64Array;
}

interface Tally extends Required<Pick<Scoring, 'scores' | 'take' | 'rescore'>> {
  gain(sentence: number): number;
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
function tallyAt(price: number, { reading, forecast, sizes, gains }: Appraisal, alone: Float64Array): Tally {
  const overlap = new Overlap(reading, forecast);
  const gain = (sentence: number): number => (gains[sentence] * overlap.gain(sentence)) / alone[sentence];
  const scoreOf = (sentence: number, added: number): number => {
    const merit = sigmoid((added - price * sizes[sentence] - slightness(reading, sentence)) / SPREAD);
    return reading.prose[sentence] ? LEAST_FOR_PROSE + (1 - LEAST_FOR_PROSE) * merit : NOT_PROSE * merit;
  };
  const scores = float64Array(gains.length);
  for (let sentence = 0; sentence < scores.length; sentence++) scores[sentence] = scoreOf(sentence, gains[sentence]);
  return {
    scores,
    gain,
    take: (sentence) => overlap.add(sentence),
    rescore: (sentence) => scoreOf(sentence, gain(sentence)),
  };
}

/** The ratio that the best `wanted` sentences of a tally reach together. */
function ratioReached(tally: Tally, { forecast, sizes }: Appraisal, wanted: number): number {
  const ranking = new Ranking(tally.scores);
  let shared = 0;
  let length = forecast.length;
  for (let taken = 0; taken < wanted; taken++) {
    const sentence = ranking.next(tally.rescore);
    shared += tally.gain(sentence);
    length += sizes[sentence];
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
  const { reading, sizes, gains } = appraisal;
  const forecast = stretch(appraisal.forecast, (wanted * LEAST_WORDS_A_SENTENCE) / appraisal.forecast.length);
  const stretched = { reading, forecast, sizes, gains };
  const overlap = new Overlap(reading, forecast);
  const alone = float64Array(gains.length);
  let price = 0;
  for (let sentence = 0; sentence < alone.length; sentence++) {
    alone[sentence] = overlap.gain(sentence);
    price = Math.max(price, gains[sentence] / (sizes[sentence] + forecast.length));
  }
  if (wanted > 1) price = ratioReached(tallyAt(price, stretched, alone), stretched, wanted);
  return tallyAt(price, stretched, alone);
}
