import { KeygistError } from '@keygist/core';
import { decodeUtf8 } from '../decode.js';
import { failure } from '../failures.js';
import { MAX_DOCUMENT_BYTES, tooLarge } from '../limits.js';
import { foldName, RecordReader } from '../records.js';
import type { Batches, Chunks, Entry, ReadOptions } from '../types.js';
import { findHeader, type Header, type TableFormat } from './csv-header.js';
import { rowsOf, type Row } from './csv-rows.js';

/** In a file of one column, a comma is part of the text. */
const NO_DELIMITER = '\x1f';

function decodeCell(cell: string): string {
  if (cell.length > MAX_DOCUMENT_BYTES) throw tooLarge('the cell');
  return /[\x80-\xff]/.test(cell) ? decodeUtf8(Buffer.from(cell, 'latin1')) : cell;
}

/** The row by column name, or undefined for a blank row or a repeat of the header, as joined files have. */
function recordOf(row: Row, { columns, delimiter }: Header, textField = 'text'): Record<string, string> | undefined {
  if (row.fault) throw row.fault;
  const cells = row.cells.map(decodeCell);
  if (cells.every((cell) => cell.trim() === '')) return undefined;
  if (columns.every((column, index) => column === cells[index]?.trim())) return undefined;
  const filled = cells.findLastIndex((cell) => cell.trim() !== '') + 1;
  if (filled > columns.length) {
    throw new KeygistError(
      'INVALID_CSV',
      `the row has ${filled} cells but the header has ${columns.length}; put quotes around a cell that holds ${JSON.stringify(delimiter)}, and double the quotes inside it`,
    );
  }
  const isLacking = (column: string): boolean => foldName(column) === foldName(textField);
  if (columns.slice(cells.length).some(isLacking)) {
    throw new KeygistError('INVALID_CSV', `the row ends before the column "${textField}"; complete or remove it`);
  }
  return Object.fromEntries(cells.slice(0, columns.length).map((cell, index) => [columns[index], cell]));
}

export async function* readTable(source: Chunks, format: TableFormat, name: string, options: ReadOptions): Batches {
  const [header, utf8] = await findHeader(source, format, options);
  if (!header) return;
  const reader = new RecordReader(options);
  let position = 0;
  for await (const rows of rowsOf(utf8, header.columns.length > 1 ? header.delimiter : NO_DELIMITER)) {
    const entries: Entry[] = [];
    for (const row of rows) {
      if (position++ <= header.position && !row.fault) continue;
      const place = `${name}:${row.line}`;
      try {
        const record = recordOf(row, header, options.textField);
        if (record) entries.push(reader.read(record, place));
      } catch (error) {
        entries.push(failure(error, place));
      }
    }
    yield entries;
  }
}
