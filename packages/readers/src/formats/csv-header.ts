import { KeygistError } from '@keygist/core';
import { parse } from 'csv-parse/sync';
import { peek } from '../bytes.js';
import { foldName, listNames } from '../records.js';
import type { Chunks, ReadOptions } from '../types.js';
import { dialect } from './csv-rows.js';

export type TableFormat = 'csv' | 'tsv';

export interface Header {
  delimiter: string;
  columns: string[];
  /** How many rows stand above it. */
  position: number;
}

const DELIMITERS = { csv: [',', ';', '\t', '|'], tsv: ['\t', ',', ';'] };

/** How far down the header may stand, below titles and notes. */
const SEARCHED_ROWS = 30;
const SEARCHED_BYTES = 256 * 1024;

/** The first rows, top down, as each possible delimiter would cut them. */
function possibleHeaders(head: Buffer, format: TableFormat): Header[] {
  const declared = /^"?sep=(.)/i.exec(head.toString('latin1', 0, 8));
  return (declared ? [declared[1]] : DELIMITERS[format])
    .flatMap((delimiter) =>
      parse(head, { ...dialect(delimiter), encoding: 'utf8', to: SEARCHED_ROWS, skip_records_with_error: true }).map(
        (cells, position) => ({ delimiter, columns: cells.map((cell) => cell.trim()), position }),
      ),
    )
    .filter(({ columns, position }) => columns.some(Boolean) && !(declared && position === 0))
    .sort((a, b) => a.position - b.position);
}

function countColumns({ columns }: Header, name: string): number {
  const exact = columns.filter((column) => column === name).length;
  return exact || columns.filter((column) => foldName(column) === foldName(name)).length;
}

function looksLikeHeader({ columns }: Header): boolean {
  return columns.filter(Boolean).length > 1 && columns.every((column) => column.split(' ').length <= 4);
}

function checkColumn(header: Header, role: 'text' | 'title' | 'id', name: string | undefined): void {
  const count = countColumns(header, name ?? role);
  if (count > 1) {
    throw new KeygistError('INVALID_CSV', `${count} columns are called "${name ?? role}"; rename all but one`);
  }
  if (count > 0 || name === undefined) return;
  throw new KeygistError(
    'MISSING_FIELD',
    `no column "${name}" (found ${listNames(header.columns.filter(Boolean))}); name the right one with --${role}-field`,
  );
}

/** The header is the first row that names the text's column, which also settles the delimiter. A blank file has none. */
export async function findHeader(
  utf8: Chunks,
  format: TableFormat,
  { textField = 'text', titleField, idField }: ReadOptions,
): Promise<[header: Header | undefined, all: Chunks]> {
  const namesText = (header: Header): boolean => countColumns(header, textField) > 0;
  const [head, all] = await peek(utf8, (taken) => {
    const bytes = Buffer.concat(taken);
    const wholeLines = bytes.subarray(0, bytes.lastIndexOf('\n') + 1);
    return bytes.length >= SEARCHED_BYTES || possibleHeaders(wholeLines, format).some(namesText);
  });
  const candidates = possibleHeaders(Buffer.concat(head), format);
  const header = candidates.find(namesText) ?? candidates.find(looksLikeHeader) ?? candidates.at(0);
  if (header) {
    checkColumn(header, 'text', textField);
    checkColumn(header, 'title', titleField);
    checkColumn(header, 'id', idField);
  }
  return [header, all];
}
