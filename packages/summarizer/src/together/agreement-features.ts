import type { Table } from '@keygist/boosting';
import { float64Array, int32Array } from '@keygist/core';
import { Casing } from '@keygist/core/internal';
import type { Reading } from '../learned/reading.js';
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
  context: 6,
  inTitle: 7,
  characters: 8,
  commonness: 9,
  lift: 10,
  cue: 11,
  /** Means over all the documents. */
  documentLength: 12,
  sentenceLength: 13,
  documentAgreement: 14,
} as const;
const COLUMNS = Object.keys(Column).length;

export interface Agreement {
  /** A row for each term, as it would look in a sample that holds it. */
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

/** How many documents hold each term, and the sum of how early each first has it. */
function countHolders({ sentences, entries }: Reading, pool: Pool): { holders: Int32Array; earliness: Float64Array } {
  const { document, starts, ends } = sentences;
  const places = placesIn(pool);
  const holders = int32Array(entries.length);
  const earliness = float64Array(entries.length);
  const lastSource = int32Array(entries.length).fill(-1);
  pool.sources.forEach((source, sentence) => {
    for (let token = starts[sentence]; token < ends[sentence]; token++) {
      const term = document.terms[token];
      if (lastSource[term] === source) continue;
      lastSource[term] = source;
      holders[term]++;
      earliness[term] += 1 / (1 + places[sentence]);
    }
  });
  return { holders, earliness };
}

/** The mean agreement on a sentence's content words. */
function agreementOn({ sentences, contents }: Reading, { values }: Table, sentence: number): number {
  const { document, starts, ends } = sentences;
  let sum = 0;
  for (let token = starts[sentence]; token < ends[sentence]; token++) {
    sum += document.content[token] * values[document.terms[token] * COLUMNS + Column.agreement];
  }
  return sum / (1 + contents[sentence]);
}

export function agreementFeatures(reading: Reading, pool: Pool): Agreement {
  const { sentences, titleTerms, entries, counts } = reading;
  const { document, count, starts, ends, totalLength } = sentences;
  const documents = new Set(pool.sources).size;
  const sample = Math.min(documents, SAMPLE);
  const { holders, earliness } = countHolders(reading, pool);
  const presence = float64Array(entries.length);
  const table = createTable(entries.length, COLUMNS);
  const { values } = table;
  for (let term = 0, row = 0; term < entries.length; term++, row += COLUMNS) {
    if (holders[term] === 0) continue;
    presence[term] = chanceOfDrawing(holders[term], documents);
    const agreement = holders[term] / documents / presence[term];
    values[row + Column.holders] = agreement * sample;
    values[row + Column.agreement] = agreement;
    values[row + Column.uses] = counts[term] / holders[term];
    values[row + Column.earliness] = earliness[term] / holders[term];
    values[row + Column.inTitle] = Number(term < titleTerms);
    values[row + Column.characters] = entries[term].key.length;
    values[row + Column.commonness] = entries[term].commonness;
    values[row + Column.lift] = entries[term].lift;
    values[row + Column.cue] = entries[term].cue;
    values[row + Column.documentLength] = totalLength / documents;
    values[row + Column.sentenceLength] = totalLength / count;
  }
  let totalAgreement = 0;
  for (let sentence = 0; sentence < count; sentence++) {
    const context = agreementOn(reading, table, sentence);
    totalAgreement += context;
    for (let token = starts[sentence]; token < ends[sentence]; token++) {
      const row = document.terms[token] * COLUMNS;
      const share = 1 / counts[document.terms[token]];
      values[row + Column.content] += share * document.content[token];
      values[row + Column.capital] += share * Number(document.words[token].casing !== Casing.Lower);
      values[row + Column.context] += share * context;
    }
  }
  for (let row = 0; row < values.length; row += COLUMNS)
    values[row + Column.documentAgreement] = totalAgreement / count;
  return { table, presence };
}
