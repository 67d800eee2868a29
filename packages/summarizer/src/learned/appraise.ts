import { createPredictor, type Predictor, type Table } from '@keygist/boosting';
import { float64Array } from '@keygist/core';
import type { Scorer } from '../scorer.js';
import { type Forecast, forecastOf, type Prospects, prospectsOf } from './forecast.js';
import type { SummaryModel } from './model.js';
import { leansBack } from './openings.js';
import { createReader, type Reading } from './reading.js';
import { sentenceFeatures } from './sentence-features.js';
import { scoreAsSet } from './set-scoring.js';
import { stemFeatures } from './stem-features.js';
import { traitsOf } from './traits.js';

function predict(predictor: Predictor, table: Table): Float64Array {
  return predictor(table, float64Array(table.rows));
}

/** What the first forest makes of a document, with the features that it hands to the second. */
export function foresee(reading: Reading, stemPredictor: Predictor): Prospects & { forecast: Forecast; table: Table } {
  const traits = traitsOf(reading);
  const forecast = forecastOf(reading, predict(stemPredictor, stemFeatures(reading, traits)));
  const prospects = prospectsOf(reading, forecast);
  const { sizes, overlaps, fScores } = prospects;
  return { sizes, overlaps, fScores, forecast, table: sentenceFeatures(reading, traits, forecast, prospects) };
}

/** Prepares a model for scoring. */
export function scoreWith(model: SummaryModel): Scorer['score'] {
  const read = createReader(model.lexicon);
  const stemPredictor = createPredictor(model.stemForest);
  const sentencePredictor = createPredictor(model.sentenceForest);
  return (sentences, { wanted }) => {
    const reading = read(sentences);
    const { forecast, sizes, fScores, table } = foresee(reading, stemPredictor);
    const gains = predict(sentencePredictor, table);
    for (let sentence = 0; sentence < gains.length; sentence++) {
      const fScore = Math.max(0, fScores[sentence] + gains[sentence]);
      gains[sentence] = (fScore * (sizes[sentence] + forecast.length)) / 2;
    }
    const { scores, take, rescore } = scoreAsSet({ reading, forecast, sizes, gains }, wanted);
    return { scores, take, rescore, leansBack: (sentence) => leansBack(sentences, sentence) };
  };
}
