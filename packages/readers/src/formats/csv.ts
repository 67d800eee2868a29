import { KeygistError } from '@keygist/core';
import { failure } from '../failures.js';
import { foldName } from '../fields.js';
import { checkTextSize } from '../limits.js';
import { linesOf } from '../lines.js';
import { RecordReader } from '../records.js';
import type { Batches, Chunks, Entry, ReadOptions } from '../types.js';
import { findHeader, widthOf, type Header, type TableFormat } from './csv-header.js';
import { NO_DELIMITER, RowCutter, type Row } from './csv-rows.js';

/** The row by column name, or undefined for a blank row or a repeat of the header, as joined files have. */
function recordOf(
  { cells, fault }: Row,
  { columns, delimiter }: Header,
  textField = 'text',
): Record<string, string> | undefined {
  if (fault) throw fault;
  const filled = widthOf(cells);
  if (filled === 0 || columns.every((column, index) => column === cells[index]?.trim())) return undefined;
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
  return Object.fromEntries(columns.map((column, index) => [column, checkTextSize(cells[index] ?? '', 'the cell')]));
}

export async function* readTable(utf8: Chunks, format: TableFormat, name: string, options: ReadOptions): Batches {
  const [header, source] = await findHeader(linesOf(utf8), format, options);
  if (!header) return;
  const reader = new RecordReader(options);
  const width = header.columns.length;
  const cutter = new RowCutter(width > 1 ? header.delimiter : NO_DELIMITER, width);
  const read = (row: Row): Entry | Entry[] => {
    if (row.line <= header.line) return [];
    const place = `${name}:${row.line}`;
    try {
      const record = recordOf(row, header, options.textField);
      return record ? reader.read(record, place) : [];
    } catch (error) {
      return failure(error, place);
    }
  };
  for await (const lines of source) yield cutter.cut(lines).flatMap(read);
  yield cutter.rest().flatMap(read);
}
