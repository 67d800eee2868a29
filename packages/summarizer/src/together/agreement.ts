import type { Predictor } from '@keygist/boosting';
import { Tie, tieOf } from '../discourse.js';
import { predict } from '../learned/appraise.js';
import { Forecast } from '../learned/forecast.js';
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

/** The worths of a sentence's neighbouring words, multiplied and summed: its likely phrases. */
function pairsIn({ sentences: { document, starts, ends } }: Reading, { worth }: Forecast, sentence: number): number {
  let sum = 0;
  for (let token = starts[sentence] + 1; token < ends[sentence]; token++) {
    sum += worth[document.terms[token - 1]] * worth[document.terms[token]];
  }
  return sum;
}

/** Forecasts a person's summary of several documents from the words that they agree on, and scores sentences by it. */
export function scoreAgreement(reading: Reading, pool: Pool, predictor: Predictor, wanted: number): Scoring {
  const { table, presence } = agreementFeatures(reading, pool);
  const margins = predict(predictor, table).map((margin, term) => margin + Math.log(PARAPHRASE * presence[term]));
  const forecast = new Forecast(reading, margins, wanted);
  forecast.sayOnce();
  const gains = forecast.overlaps.map((overlap, sentence) => {
    const leans = tieOf(reading.sentences, sentence) !== Tie.None;
    return (leans ? LEANING : 1) * overlap + PAIR * pairsIn(reading, forecast, sentence);
  });
  return scoreAsSet({ reading, forecast, gains, wanted });
}
