import type { Predictor } from '@keygist/boosting';
import { isIdle, Tie, tieOf } from '../discourse.js';
import { predictCounts } from '../learned/appraise.js';
import { forecastOf, prospectsOf, sayOnce } from '../learned/forecast.js';
import type { Reading } from '../learned/reading.js';
import { scoreAsSet } from '../learned/set-scoring.js';
import type { Scoring } from '../scorer.js';
import { agreementFeatures } from './agreement-features.js';
import type { Pool } from './pool.js';

/** What is left of the gain of a sentence that opens with "It" or "But". What it leans on is in one document only. */
const LEANING = 0.9;
/** What a pair of words that the summary is sure to have adds to a gain. */
const PAIR = 0.5;
/** The forest knows only the documents' own words, and a summary of several adds more words to those than others do. */
const PARAPHRASE = 1.25;

/** Forecasts a person's summary of several documents from the words that they agree on, and scores sentences by it. */
export function scoreAgreement(reading: Reading, pool: Pool, predictor: Predictor, wanted: number): Scoring {
  const { sentences } = reading;
  const { table, presence } = agreementFeatures(reading, pool);
  const counts = predictCounts(predictor, table);
  for (let stem = 0; stem < counts.length; stem++) counts[stem] *= PARAPHRASE * presence[stem];
  const forecast = forecastOf(reading, counts, wanted);
  sayOnce(reading, forecast);
  const { sizes, overlaps, pairs } = prospectsOf(reading, forecast);
  const gains = overlaps.map(
    (overlap, sentence) => (tieOf(sentences, sentence) === Tie.None ? 1 : LEANING) * overlap + PAIR * pairs[sentence],
  );
  const scoring = scoreAsSet({ reading, forecast, sizes, overlaps, gains }, wanted);
  return { ...scoring, isIdle: (sentence) => isIdle(sentences, sentence) };
}
