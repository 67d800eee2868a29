import { KeygistError } from '@keygist/core';
import { Parser, type CsvError, type Options } from 'csv-parse';
import { MAX_DOCUMENT_BYTES, tooLarge } from '../limits.js';
import type { Chunks } from '../types.js';

export interface Row {
  /** One character for each byte, so that a cell that is not UTF-8 can fail alone. */
  cells: string[];
  line: number;
  /** Set on a row that could not be parsed. */
  fault?: KeygistError;
}

/** A row a little over the limit fails alone. One far over it is most likely an open quote, and ends the file. */
const MAX_ROW_BYTES = 2 * MAX_DOCUMENT_BYTES;

export function dialect(delimiter: string): Options {
  return {
    delimiter,
    encoding: 'latin1',
    ltrim: true,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
  };
}

/** The parser's own count takes a quoted CRLF for two lines. */
function linesIn(cells: string[]): number {
  return cells.reduce((lines, cell) => lines + (cell.match(/\r\n?|\n/g)?.length ?? 0), 1);
}

/** A quote left open runs on to the one that opens a later row's cell, and the parser then hands back both as text. */
function swallowsRows(cell: string, delimiter: string): boolean {
  const quoted = /^"([^"]*)"[\w\xc0-\xff]/.exec(cell)?.[1] ?? '';
  return quoted.endsWith(delimiter) && /[\r\n]/.test(quoted);
}

function openQuote(outcome: string): KeygistError {
  return new KeygistError('INVALID_CSV', `a quote opens in this row and ${outcome}; close it, or remove it`);
}

function faultOf(error: CsvError): KeygistError {
  if (error.code === 'CSV_MAX_RECORD_SIZE') return tooLarge('the row, at which reading stopped,');
  return openQuote('never closes');
}

/** The rows that each chunk completes, blank ones too. */
export async function* rowsOf(utf8: Chunks, delimiter: string): AsyncGenerator<Row[]> {
  const rows: Row[] = [];
  let line = 1;
  const parser = new Parser({ ...dialect(delimiter), max_record_size: MAX_ROW_BYTES });
  // Rows are taken as they are made, because a stream that fails throws away those that it still holds.
  parser.push = (cells: string[] | null): boolean => {
    if (!cells) return true;
    const lines = linesIn(cells);
    const merged = lines > 1 && cells.some((cell) => swallowsRows(cell, delimiter));
    rows.push({
      cells,
      line,
      fault: merged ? openQuote(`takes in the rows up to line ${line + lines - 1}`) : undefined,
    });
    line += lines;
    return true;
  };
  const failed = new Promise<void>((resolve) => {
    parser.on('error', (error: CsvError) => {
      rows.push({ cells: [], line, fault: faultOf(error) });
      resolve();
    });
  });
  const feed = (chunk?: Buffer): Promise<void> =>
    new Promise((resolve) => {
      const done = (error?: Error | null): void => resolve(error ? failed : undefined);
      if (chunk) parser.write(chunk, done);
      else parser.end(done);
    });
  for await (const chunk of utf8) {
    await feed(chunk);
    yield rows.splice(0);
    if (parser.destroyed) return;
  }
  await feed();
  yield rows;
}
