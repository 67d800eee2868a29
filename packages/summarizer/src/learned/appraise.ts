import { createPredictor, type Predictor, type Table } from '@keygist/boosting';
import { float64Array } from '@keygist/core';
import { antecedentOf, Tie, tieOf } from '../discourse.js';
import type { Scorer } from '../scorer.js';
import { Forecast } from './forecast.js';
import { findIntroduction } from './introduction.js';
import type { SummaryModel } from './model.js';
import { createReader, type Reading } from './reading.js';
import { favourFindings, findSections } from './sections.js';
import { addProspects, SentenceColumn, sentenceFeatures } from './sentence-features.js';
import { scoreAsSet } from './set-scoring.js';
import { termFeatures } from './term-features.js';

/** People's summaries borrow from the opening. The first sentence gains this many words for each one wanted, up to a most. */
const HEAD_START = 0.6;
const GREATEST_HEAD_START = 1.8;
/** A note opens with its point, and is shorter than anything in training. It gains up to this much more, the shorter it is. */
const NOTE_START = 6;
const LONGEST_NOTE = 80;
/** The place at which the head start has halved. */
const HALVED_AT = 3;
/** A sentence that speaks for a whole section may be longer. */
const ROOM_FOR_SECTIONS = 1.4;

export function predict(predictor: Predictor, table: Table): Float64Array {
  return predictor(table, float64Array(table.rows));
}

/** What the first forest makes of a document, with the features that it hands to the second. */
export function foresee(reading: Reading, predictor: Predictor, wanted: number): { forecast: Forecast; table: Table } {
  const table = sentenceFeatures(reading);
  const forecast = new Forecast(reading, predict(predictor, termFeatures(reading, table)), wanted);
  addProspects(table, forecast);
  return { forecast, table };
}

function headStartOf(words: number, wanted: number): number {
  return Math.min(HEAD_START * wanted, GREATEST_HEAD_START) + NOTE_START * Math.max(0, 1 - words / LONGEST_NOTE);
}

/** The words that each sentence is expected to share with a person's summary, by its F as the second forest corrects it. */
function gainsOf(table: Table, length: number, predictor: Predictor, first: number): Float64Array {
  const { values, columns } = table;
  const gains = predict(predictor, table);
  for (let sentence = 0, row = 0; sentence < gains.length; sentence++, row += columns) {
    const fScore = Math.max(0, values[row + SentenceColumn.fScore] + gains[sentence]);
    const headStart = first / (1 + values[row + SentenceColumn.place] / HALVED_AT);
    gains[sentence] = (fScore * (values[row + SentenceColumn.size] + length)) / 2 + headStart;
  }
  return gains;
}

/** Prepares a model for scoring. */
export function scoreWith(model: SummaryModel, read = createReader(model.lexicon)): Scorer['score'] {
  const termPredictor = createPredictor(model.termForest);
  const sentencePredictor = createPredictor(model.sentenceForest);
  return (sentences, { wanted }) => {
    const reading = read(sentences);
    const sections = findSections(reading);
    const { forecast, table } = foresee(reading, termPredictor, sections ? ROOM_FOR_SECTIONS * wanted : wanted);
    const gains = gainsOf(table, forecast.length, sentencePredictor, headStartOf(sentences.totalLength, wanted));
    if (sections) {
      favourFindings(reading, sections, gains);
      forecast.sayOnce();
    }
    const isSpoken = sentences.document.speakers.length > 0;
    const introduction = !isSpoken && reading.prose.includes(0) ? findIntroduction(reading) : undefined;
    const { scores, take, rescore, isIdle } = scoreAsSet({ reading, forecast, gains, wanted, sections, introduction });
    return {
      scores,
      take,
      rescore,
      isIdle,
      // Speakers open with "so" and "and" out of habit.
      leansBack: (sentence) => !isSpoken && tieOf(sentences, sentence) === Tie.Connective,
      antecedentOf: (sentence) => antecedentOf(sentences, sentence),
    };
  };
}
