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
const HEAD_START = 0.5;
const GREATEST_HEAD_START = 1.5;
/** The place at which the head start has halved. */
const HALVED_AT = 3;
/** A note is shorter than the texts in training, and opens with its point. The shorter it is, the more that gains. */
const NOTE_START = 4;
const LONGEST_NOTE = 80;
/** A sentence that speaks for a whole section may be longer. */
const ROOM_FOR_SECTIONS = 1.4;

export function predict(predictor: Predictor, table: Table): Float64Array {
  return predictor(table, float64Array(table.rows));
}

/** What the first forest makes of a document, with the features that it hands to the second. */
export function foresee(
  reading: Reading,
  predictor: Predictor,
  wanted: number,
  fewestWords = 0,
): { forecast: Forecast; table: Table } {
  const table = sentenceFeatures(reading);
  const forecast = new Forecast(reading, predict(predictor, termFeatures(reading, table)), wanted, fewestWords);
  addProspects(table, forecast);
  return { forecast, table };
}

/** The words that each sentence is expected to share with a person's summary, by its F as the second forest corrects it. */
function gainsOf({ sentences, prose }: Reading, table: Table, predictor: Predictor, wanted: number): Float64Array {
  const { values, columns } = table;
  const gains = predict(predictor, table);
  const length = values[SentenceColumn.summaryLength];
  const first = Math.min(HEAD_START * wanted, GREATEST_HEAD_START);
  for (let sentence = 0, row = 0; sentence < gains.length; sentence++, row += columns) {
    const fScore = Math.max(0, values[row + SentenceColumn.fScore] + gains[sentence]);
    const headStart = first / (1 + values[row + SentenceColumn.place] / HALVED_AT);
    gains[sentence] = (fScore * (values[row + SentenceColumn.size] + length)) / 2 + headStart;
  }
  gains[Math.max(0, prose.indexOf(1))] += NOTE_START * Math.max(0, 1 - sentences.totalLength / LONGEST_NOTE);
  return gains;
}

/** Prepares a model for scoring. */
export function scoreWith(model: SummaryModel, read = createReader(model.lexicon)): Scorer['score'] {
  const termPredictor = createPredictor(model.termForest);
  const sentencePredictor = createPredictor(model.sentenceForest);
  return (sentences, { wanted }) => {
    const reading = read(sentences);
    const sections = findSections(reading);
    const room = sections ? ROOM_FOR_SECTIONS * wanted : wanted;
    // Languages differ in the words that a sentence takes, so without a lexicon the text's own sentences set the least.
    const fewestWords = model.lexicon.keys.length > 0 ? 0 : (room * sentences.totalLength) / sentences.count;
    const { forecast, table } = foresee(reading, termPredictor, room, fewestWords);
    const gains = gainsOf(reading, table, sentencePredictor, wanted);
    if (sections) {
      favourFindings(reading, sections, gains);
      forecast.sayOnce();
    }
    const isSpoken = sentences.document.speakers.length > 0;
    const introduction = isSpoken ? undefined : findIntroduction(reading);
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
