import { createPredictor, type Predictor, type Table } from '@keygist/boosting';
import { float64Array } from '@keygist/core';
import { antecedentOf, isIdle, Tie, tieOf } from '../discourse.js';
import type { Scorer } from '../scorer.js';
import { type Forecast, forecastOf, type Prospects, prospectsOf } from './forecast.js';
import type { SummaryModel } from './model.js';
import { createReader, type Reading } from './reading.js';
import { sentenceFeatures } from './sentence-features.js';
import { scoreAsSet } from './set-scoring.js';
import { stemFeatures } from './stem-features.js';
import { traitsOf } from './traits.js';

/** People's summaries borrow from the opening, so the first sentence's F is raised by this, and later ones' by less. */
const HEAD_START = 0.03;
/** The place at which the head start has halved. */
const HALVED_AT = 3;

interface Foresight extends Prospects {
  readonly places: Int32Array;
  readonly forecast: Forecast;
  readonly table: Table;
}

function predict(predictor: Predictor, table: Table): Float64Array {
  return predictor(table, float64Array(table.rows));
}

/** What the first forest makes of a document, with the features that it hands to the second. */
export function foresee(reading: Reading, stemPredictor: Predictor): Foresight {
  const traits = traitsOf(reading);
  const forecast = forecastOf(reading, predict(stemPredictor, stemFeatures(reading, traits)));
  const prospects = prospectsOf(reading, forecast);
  const { sizes, overlaps, fScores } = prospects;
  const table = sentenceFeatures(reading, traits, forecast, prospects);
  return { sizes, overlaps, fScores, places: traits.places, forecast, table };
}

/** Prepares a model for scoring. */
export function scoreWith(model: SummaryModel): Scorer['score'] {
  const read = createReader(model.lexicon);
  const stemPredictor = createPredictor(model.stemForest);
  const sentencePredictor = createPredictor(model.sentenceForest);
  return (sentences, { wanted }) => {
    const reading = read(sentences);
    const { forecast, sizes, fScores, places, table } = foresee(reading, stemPredictor);
    const gains = predict(sentencePredictor, table);
    for (let sentence = 0; sentence < gains.length; sentence++) {
      const headStart = HEAD_START / (1 + places[sentence] / HALVED_AT);
      const fScore = Math.max(0, fScores[sentence] + gains[sentence] + headStart);
      gains[sentence] = (fScore * (sizes[sentence] + forecast.length)) / 2;
    }
    const { scores, take, rescore } = scoreAsSet({ reading, forecast, sizes, gains }, wanted);
    return {
      scores,
      take,
      rescore,
      leansBack: (sentence) => tieOf(sentences, sentence) === Tie.Connective,
      antecedentOf: (sentence) => antecedentOf(sentences, sentence),
      isIdle: (sentence) => isIdle(sentences, sentence),
    };
  };
}
