import type { Table } from '@keygist/boosting';
import { int32Array } from '@keygist/core';
import type { Forecast } from './forecast.js';
import type { Reading } from './reading.js';
import { createTable } from './table.js';

export const SentenceColumn = {
  /** How many sentences of prose come before it. */
  place: 0,
  share: 1,
  fromEnd: 2,
  size: 3,
  contentShare: 4,
  /** The lexicon's verdict on its words, on its first one, beside the best sentence's, and on the one before. */
  cue: 5,
  openingCue: 6,
  cueBelowBest: 7,
  cueBefore: 8,
  /** Its closeness to the rest of the document, as a share of the closest sentence's. */
  centrality: 9,
  /** The share of the title's salience that it holds. */
  titleShare: 10,
  sentenceCount: 11,
  /** The rest come from the forecast. Its standing is its F as a share of the best sentence's. */
  precision: 12,
  fScore: 13,
  standing: 14,
  standingBefore: 15,
  standingAfter: 16,
  summaryLength: 17,
} as const;
const Column = SentenceColumn;
const COLUMNS = Object.keys(Column).length;

/** A row for each sentence, with what is known before the forecast. */
export function sentenceFeatures(reading: Reading): Table {
  const { sentences, titleTerms, entries, counts, salience, sizes, contents, prose } = reading;
  const { document, count, starts, ends } = sentences;
  const { terms } = document;
  const table = createTable(count, COLUMNS);
  const { values } = table;
  /** Counted from 1. */
  const lastSentence = int32Array(entries.length);
  let titleSalience = 0;
  for (let term = 0; term < titleTerms; term++) titleSalience += salience[term];
  let bestCue = -Infinity;
  let closest = 0;
  for (let sentence = 0, row = 0, place = 0; sentence < count; place += prose[sentence++], row += COLUMNS) {
    const { openingCue } = entries[terms[starts[sentence]]];
    let cue = openingCue;
    let shared = 0;
    let topical = 0;
    let titled = 0;
    for (let token = starts[sentence], end = ends[sentence]; token < end; token++) {
      const term = terms[token];
      if (lastSentence[term] > sentence) continue;
      lastSentence[term] = sentence + 1;
      const weight = salience[term];
      cue += entries[term].cue;
      titled += term < titleTerms ? weight : 0;
      shared += counts[term] > 1 ? weight : 0;
      topical += weight > 0 ? 1 : 0;
    }
    const closeness = shared / Math.sqrt(topical + 4);
    closest = Math.max(closest, closeness);
    bestCue = Math.max(bestCue, cue);
    values[row + Column.place] = place;
    values[row + Column.share] = sentence / count;
    values[row + Column.fromEnd] = count - sentence;
    values[row + Column.size] = sizes[sentence];
    values[row + Column.contentShare] = contents[sentence] / sentences.lengths[sentence];
    values[row + Column.cue] = cue;
    values[row + Column.openingCue] = openingCue;
    values[row + Column.centrality] = closeness;
    values[row + Column.titleShare] = titled / (titleSalience || 1);
    values[row + Column.sentenceCount] = count;
  }
  for (let row = 0; row < values.length; row += COLUMNS) {
    values[row + Column.centrality] /= closest || 1;
    values[row + Column.cueBelowBest] = values[row + Column.cue] - bestCue;
    if (row > 0) values[row + Column.cueBefore] = values[row - COLUMNS + Column.cue];
  }
  return table;
}

/** Fills in what the forecast makes of each sentence as a summary by itself. */
export function addProspects({ values }: Table, { overlaps, length }: Forecast): void {
  let best = 0;
  for (let sentence = 0, row = 0; row < values.length; sentence++, row += COLUMNS) {
    const size = values[row + Column.size];
    const fScore = (2 * overlaps[sentence]) / (size + length);
    best = Math.max(best, fScore);
    values[row + Column.precision] = overlaps[sentence] / (size || 1);
    values[row + Column.fScore] = fScore;
    values[row + Column.summaryLength] = length;
  }
  for (let row = 0; row < values.length; row += COLUMNS) {
    values[row + Column.standing] = values[row + Column.fScore] / (best || 1);
    if (row === 0) continue;
    values[row + Column.standingBefore] = values[row - COLUMNS + Column.standing];
    values[row - COLUMNS + Column.standingAfter] = values[row + Column.standing];
  }
}
