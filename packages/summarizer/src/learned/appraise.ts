import { createPredictor, type Predictor, type Table } from '@keygist/boosting';
import { float64Array } from '@keygist/core';
import { antecedentOf, isIdle, Tie, tieOf } from '../discourse.js';
import type { Scorer } from '../scorer.js';
import { type Forecast, forecastOf, type Prospects, prospectsOf, sayOnce } from './forecast.js';
import type { SummaryModel } from './model.js';
import { createReader, type Reading } from './reading.js';
import { favourFindings, findSections } from './sections.js';
import { sentenceFeatures } from './sentence-features.js';
import { scoreAsSet } from './set-scoring.js';
import { stemFeatures } from './stem-features.js';
import { traitsOf } from './traits.js';

/** People's summaries borrow from the opening, so the first sentence gains this many words, and later ones fewer. */
const HEAD_START = 1;
/** The place at which the head start has halved. */
const HALVED_AT = 3;
/** A sentence that speaks for a whole section may be longer. */
const ROOM_FOR_SECTIONS = 1.4;

interface Foresight extends Prospects {
  readonly places: Int32Array;
  readonly forecast: Forecast;
  readonly table: Table;
}

function predict(predictor: Predictor, table: Table): Float64Array {
  return predictor(table, float64Array(table.rows));
}

/** How often a person's summary is expected to use each stem of a table. */
export function predictCounts(predictor: Predictor, table: Table): Float64Array {
  const counts = predict(predictor, table);
  for (let stem = 0; stem < counts.length; stem++) counts[stem] = Math.exp(counts[stem]);
  return counts;
}

/** What the first forest makes of a document, with the features that it hands to the second. */
export function foresee(reading: Reading, stemPredictor: Predictor, wanted: number): Foresight {
  const traits = traitsOf(reading);
  const forecast = forecastOf(reading, predictCounts(stemPredictor, stemFeatures(reading, traits)), wanted);
  const prospects = prospectsOf(reading, forecast);
  const { sizes, overlaps, fScores, pairs } = prospects;
  const table = sentenceFeatures(reading, traits, forecast, prospects);
  return { sizes, overlaps, fScores, pairs, places: traits.places, forecast, table };
}

/** The words that each sentence is expected to share with a person's summary, by its F as the second forest corrects it. */
function gainsOf({ forecast, sizes, fScores, places, table }: Foresight, sentencePredictor: Predictor): Float64Array {
  const gains = predict(sentencePredictor, table);
  for (let sentence = 0; sentence < gains.length; sentence++) {
    const fScore = Math.max(0, fScores[sentence] + gains[sentence]);
    gains[sentence] =
      (fScore * (sizes[sentence] + forecast.length)) / 2 + HEAD_START / (1 + places[sentence] / HALVED_AT);
  }
  return gains;
}

/** Prepares a model for scoring. */
export function scoreWith(model: SummaryModel, read = createReader(model.lexicon)): Scorer['score'] {
  const stemPredictor = createPredictor(model.stemForest);
  const sentencePredictor = createPredictor(model.sentenceForest);
  return (sentences, { wanted }) => {
    const reading = read(sentences);
    const sections = findSections(sentences, reading.prose);
    const foresight = foresee(reading, stemPredictor, sections ? ROOM_FOR_SECTIONS * wanted : wanted);
    const { forecast, sizes, overlaps } = foresight;
    const gains = gainsOf(foresight, sentencePredictor);
    if (sections) {
      favourFindings(reading, sections, gains);
      sayOnce(reading, forecast);
    }
    const { scores, take, rescore } = scoreAsSet({ reading, forecast, sections, sizes, overlaps, gains }, wanted);
    const isSpoken = sentences.document.speakers.length > 0;
    return {
      scores,
      take,
      rescore,
      // Speakers open with "so" and "and" out of habit.
      leansBack: (sentence) => !isSpoken && tieOf(sentences, sentence) === Tie.Connective,
      antecedentOf: (sentence) => antecedentOf(sentences, sentence),
      isIdle: (sentence) => isIdle(sentences, sentence),
    };
  };
}
