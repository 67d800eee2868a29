import type { Table } from '@keygist/boosting';
import { float64Array, int32Array } from '@keygist/core';
import { Bit, bitOf, type Reading } from '../learned/reading.js';
import { createTable } from '../learned/table.js';
import { placesIn, type Pool } from './pool.js';

/** The most documents that a summary in training was written from. More are described as a sample of this many. */
const SAMPLE = 8;

const Column = {
  /** The documents that hold it, as a number and as a share. */
  holders: 0,
  agreement: 1,
  /** Means over those documents. */
  uses: 2,
  earliness: 3,
  /** Means over its uses. The last is how far the documents agree on the content words of its sentence. */
  content: 4,
  capital: 5,
  number: 6,
  quoted: 7,
  context: 8,
  inTitle: 9,
  characters: 10,
  commonness: 11,
  lift: 12,
  cue: 13,
  /** Means over all the documents. */
  documentLength: 14,
  sentenceLength: 15,
  documentAgreement: 16,
} as const;
const COLUMNS = Object.keys(Column).length;

export interface Agreement {
  /** A row for each stem, as it would look in a sample that holds it. */
  readonly table: Table;
  /** The chance that a sample holds it. */
  readonly presence: Float64Array;
}

/** The chance that a sample of the documents has one of the `holders`. */
function chanceOfDrawing(holders: number, documents: number): number {
  let missed = 1;
  for (let drawn = 0; drawn < SAMPLE && missed > 0; drawn++) missed *= 1 - holders / (documents - drawn);
  return 1 - missed;
}

/** How many documents hold each stem, and the sum of how early each first has it. */
function countHolders(
  { offsets, stems, entries }: Reading,
  pool: Pool,
): { holders: Int32Array; earliness: Float64Array } {
  const places = placesIn(pool);
  const holders = int32Array(entries.length);
  const earliness = float64Array(entries.length);
  const lastSource = int32Array(entries.length).fill(-1);
  pool.sources.forEach((source, sentence) => {
    for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++) {
      if (lastSource[stems[at]] === source) continue;
      lastSource[stems[at]] = source;
      holders[stems[at]]++;
      earliness[stems[at]] += 1 / (1 + places[sentence]);
    }
  });
  return { holders, earliness };
}

/** The mean agreement on a sentence's content words. */
function agreementOn({ offsets, stems, bits }: Reading, { values }: Table, sentence: number): number {
  let sum = 0;
  let words = 1;
  for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++) {
    sum += bitOf(bits[at], Bit.Content) * values[stems[at] * COLUMNS + Column.agreement];
    words += bitOf(bits[at], Bit.Content);
  }
  return sum / words;
}

export function agreementFeatures(reading: Reading, pool: Pool): Agreement {
  const { sentences, offsets, stems, bits, entries, counts, inTitle } = reading;
  const { count, totalLength } = sentences;
  const documents = new Set(pool.sources).size;
  const sample = Math.min(documents, SAMPLE);
  const { holders, earliness } = countHolders(reading, pool);
  const presence = float64Array(entries.length);
  const table = createTable(entries.length, COLUMNS);
  const { values } = table;
  for (let stem = 0, row = 0; stem < entries.length; stem++, row += COLUMNS) {
    presence[stem] = chanceOfDrawing(holders[stem], documents);
    const agreement = holders[stem] / documents / presence[stem];
    values[row + Column.holders] = agreement * sample;
    values[row + Column.agreement] = agreement;
    values[row + Column.uses] = counts[stem] / holders[stem];
    values[row + Column.earliness] = earliness[stem] / holders[stem];
    values[row + Column.inTitle] = inTitle[stem];
    values[row + Column.characters] = entries[stem].characters;
    values[row + Column.commonness] = entries[stem].commonness;
    values[row + Column.lift] = entries[stem].lift;
    values[row + Column.cue] = entries[stem].cue;
    values[row + Column.documentLength] = totalLength / documents;
    values[row + Column.sentenceLength] = totalLength / count;
  }
  let totalAgreement = 0;
  for (let sentence = 0; sentence < count; sentence++) {
    const context = agreementOn(reading, table, sentence);
    totalAgreement += context;
    for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++) {
      const row = stems[at] * COLUMNS;
      const share = 1 / counts[stems[at]];
      values[row + Column.content] += share * bitOf(bits[at], Bit.Content);
      values[row + Column.capital] += share * bitOf(bits[at], Bit.Capital);
      values[row + Column.number] += share * bitOf(bits[at], Bit.Number);
      values[row + Column.quoted] += share * bitOf(bits[at], Bit.Quoted);
      values[row + Column.context] += share * context;
    }
  }
  for (let row = 0; row < values.length; row += COLUMNS)
    values[row + Column.documentAgreement] = totalAgreement / count;
  return { table, presence };
}
