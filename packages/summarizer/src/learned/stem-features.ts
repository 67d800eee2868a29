import type { Table } from '@keygist/boosting';
import { Bit, bitOf, type Reading } from './reading.js';
import { createTable } from './table.js';
import type { Traits } from './traits.js';

const Column = {
  count: 0,
  density: 1,
  salience: 2,
  /** Its count, with later sentences counting less. */
  earlyCount: 3,
  firstPlace: 4,
  firstShare: 5,
  lastShare: 6,
  inTitle: 7,
  characters: 8,
  isNumber: 9,
  capitalShare: 10,
  quotedShare: 11,
  commonness: 12,
  lift: 13,
  cue: 14,
  /** The best of its sentences, by three measures. */
  bestCue: 15,
  bestCentrality: 16,
  bestTitleShare: 17,
  /** The greatest salience of a word beside it. */
  bestNeighbour: 18,
  /** How far into its sentence it first stands. */
  firstDepth: 19,
  documentLength: 20,
  /** Means over the document, which tell a report from a paper or a talk. */
  documentCue: 21,
  sentenceLength: 22,
} as const;
const COLUMNS = Object.keys(Column).length;

function raise(values: Float32Array, cell: number, value: number): void {
  if (value > values[cell]) values[cell] = value;
}

/** A row for each stem. */
export function stemFeatures(reading: Reading, { places, cues, centralities, titleShares }: Traits): Table {
  const { sentences, offsets, stems, bits, entries, counts, inTitle, salience } = reading;
  const { count, totalLength } = sentences;
  const table = createTable(entries.length, COLUMNS);
  const { values } = table;
  let totalCue = 0;
  for (let sentence = 0, seen = 0; sentence < count; sentence++) {
    const first = offsets[sentence];
    const end = offsets[sentence + 1];
    const earliness = 1 / (2 + places[sentence]);
    const share = (sentence + 0.5) / count;
    const cue = cues[sentence];
    const centrality = centralities[sentence];
    const titleShare = titleShares[sentence];
    totalCue += cue;
    for (let at = first; at < end; at++) {
      const row = stems[at] * COLUMNS;
      if (stems[at] === seen) {
        seen++;
        values[row + Column.firstPlace] = places[sentence];
        values[row + Column.firstShare] = share;
        values[row + Column.firstDepth] = at - first;
        values[row + Column.isNumber] = bitOf(bits[at], Bit.Number);
        values[row + Column.bestCue] = cue;
      }
      values[row + Column.earlyCount] += earliness;
      values[row + Column.lastShare] = share;
      values[row + Column.quotedShare] += bitOf(bits[at], Bit.Quoted);
      values[row + Column.capitalShare] += bitOf(bits[at], Bit.Capital) * (at > first ? 1 : 0.5);
      raise(values, row + Column.bestCue, cue);
      raise(values, row + Column.bestCentrality, centrality);
      raise(values, row + Column.bestTitleShare, titleShare);
      if (at > first) raise(values, row + Column.bestNeighbour, salience[stems[at - 1]]);
      if (at + 1 < end) raise(values, row + Column.bestNeighbour, salience[stems[at + 1]]);
    }
  }
  for (let stem = 0, row = 0; stem < entries.length; stem++, row += COLUMNS) {
    const entry = entries[stem];
    values[row + Column.count] = counts[stem];
    values[row + Column.density] = counts[stem] / totalLength;
    values[row + Column.salience] = salience[stem];
    values[row + Column.inTitle] = inTitle[stem];
    values[row + Column.characters] = entry.characters;
    values[row + Column.capitalShare] /= counts[stem];
    values[row + Column.quotedShare] /= counts[stem];
    values[row + Column.commonness] = entry.commonness;
    values[row + Column.lift] = entry.lift;
    values[row + Column.cue] = entry.cue;
    values[row + Column.documentLength] = totalLength;
    values[row + Column.documentCue] = totalCue / count;
    values[row + Column.sentenceLength] = totalLength / count;
  }
  return table;
}
