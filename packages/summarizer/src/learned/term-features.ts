import type { Table } from '@keygist/boosting';
import { Casing } from '@keygist/core/internal';
import type { Reading } from './reading.js';
import { SentenceColumn } from './sentence-features.js';
import { borrowTable } from './table.js';

const Column = {
  count: 0,
  salience: 1,
  /** Its count, with later sentences counting less. */
  earlyCount: 2,
  firstPlace: 3,
  firstShare: 4,
  lastShare: 5,
  inTitle: 6,
  characters: 7,
  capitalShare: 8,
  commonness: 9,
  lift: 10,
  cue: 11,
  /** The best of its sentences, by three measures. */
  bestCue: 12,
  bestCentrality: 13,
  bestTitleShare: 14,
  /** The greatest salience of a word beside it. */
  bestNeighbour: 15,
  density: 16,
  documentLength: 17,
  /** Means over the document, which tell a report from a paper or a talk. */
  documentCue: 18,
  sentenceLength: 19,
} as const;
const COLUMNS = Object.keys(Column).length;

/** A row for each term, by default in a borrowed table. */
export function termFeatures(
  { sentences, titleTerms, entries, counts, salience }: Reading,
  traits: Table,
  tableOf = borrowTable,
): Table {
  const { document, count, starts, ends, totalLength } = sentences;
  const { terms, words } = document;
  const table = tableOf(entries.length, COLUMNS);
  const { values } = table;
  let totalCue = 0;
  for (let sentence = 0, own = 0; sentence < count; sentence++, own += traits.columns) {
    const place = traits.values[own + SentenceColumn.place];
    const cue = traits.values[own + SentenceColumn.cue];
    const centrality = traits.values[own + SentenceColumn.centrality];
    const titleShare = traits.values[own + SentenceColumn.titleShare];
    const earliness = 1 / (2 + place);
    const share = (sentence + 0.5) / count;
    totalCue += cue;
    for (let first = starts[sentence], end = ends[sentence], token = first, before = 0; token < end; token++) {
      const row = terms[token] * COLUMNS;
      const isNew = values[row + Column.lastShare] === 0;
      const neighbour = Math.max(before, token + 1 < end ? salience[terms[token + 1]] : 0);
      before = salience[terms[token]];
      if (isNew) values[row + Column.firstPlace] = place;
      if (isNew) values[row + Column.firstShare] = share;
      if (isNew || cue > values[row + Column.bestCue]) values[row + Column.bestCue] = cue;
      if (centrality > values[row + Column.bestCentrality]) values[row + Column.bestCentrality] = centrality;
      if (titleShare > values[row + Column.bestTitleShare]) values[row + Column.bestTitleShare] = titleShare;
      if (neighbour > values[row + Column.bestNeighbour]) values[row + Column.bestNeighbour] = neighbour;
      if (words[token].casing !== Casing.Lower) values[row + Column.capitalShare] += token > first ? 1 : 0.5;
      values[row + Column.earlyCount] += earliness;
      values[row + Column.lastShare] = share;
    }
  }
  for (let term = 0, row = 0; term < entries.length; term++, row += COLUMNS) {
    const entry = entries[term];
    values[row + Column.count] = counts[term];
    values[row + Column.density] = counts[term] / totalLength;
    values[row + Column.salience] = salience[term];
    values[row + Column.inTitle] = term < titleTerms ? 1 : 0;
    values[row + Column.characters] = entry.key.length;
    values[row + Column.capitalShare] /= Math.max(1, counts[term]);
    values[row + Column.commonness] = entry.commonness;
    values[row + Column.lift] = entry.lift;
    values[row + Column.cue] = entry.cue;
    values[row + Column.documentLength] = totalLength;
    values[row + Column.documentCue] = totalCue / count;
    values[row + Column.sentenceLength] = totalLength / count;
  }
  return table;
}
