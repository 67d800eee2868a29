import { KeygistError } from '@keygist/core';
import { peek } from '../bytes.js';
import { foldName, missingField, namedFields } from '../fields.js';
import type { Line } from '../lines.js';
import type { ReadOptions } from '../types.js';
import { RowCutter } from './csv-rows.js';

export type TableFormat = 'csv' | 'tsv';

export interface Header {
  delimiter: string;
  columns: string[];
  line: number;
  /** The cells of the rows above it. */
  above: string[][];
}

const DELIMITERS = { csv: [',', ';', '\t', '|'], tsv: ['\t', ',', ';'] };

/** How far down the header may stand, below titles and notes. */
const SEARCHED_ROWS = 30;
const SEARCHED_LINES = 200;
const SEARCHED_LENGTH = 256 * 1024;

/** The first rows, top down, as each possible delimiter would cut them. */
function possibleHeaders(head: Line[], format: TableFormat, isAll: boolean): Header[] {
  const declared = /^"?sep=(.)/i.exec(head.at(0)?.text ?? '');
  const lines = head.slice(0, SEARCHED_LINES).map(({ text }) => ({ text: text.slice(0, SEARCHED_LENGTH) }));
  return (declared ? [declared[1]] : DELIMITERS[format])
    .flatMap((delimiter) => {
      const cutter = new RowCutter(delimiter);
      const rows = [...cutter.cut(lines), ...(isAll ? cutter.rest() : [])].slice(declared ? 1 : 0, SEARCHED_ROWS);
      const table = rows.map(({ cells }) => cells.map((cell) => cell.trim()));
      return rows.map(({ line }, index) => ({ delimiter, line, columns: table[index], above: table.slice(0, index) }));
    })
    .filter(({ columns }) => columns.some(Boolean))
    .sort((a, b) => a.line - b.line);
}

function countColumns({ columns }: Header, name: string): number {
  const exact = columns.filter((column) => column === name).length;
  return exact || columns.filter((column) => foldName(column) === foldName(name)).length;
}

export function widthOf(cells: string[]): number {
  return cells.findLastIndex((cell) => cell.trim() !== '') + 1;
}

function holdsNames({ columns }: Header): boolean {
  return columns.every((column) => column.split(' ').length <= 4 && !/^\d/.test(column));
}

/** Titles and notes are narrower than their table or set apart from it. Under any other row, "text" is a value. */
function standsInTable(header: Header, { titleField = 'title', idField = 'id' }: ReadOptions): boolean {
  const { columns, above } = header;
  if (above.every((cells) => widthOf(cells) < widthOf(columns))) return false;
  if (countColumns(header, titleField) + countColumns(header, idField) > 0) return false;
  const isSetApart = widthOf(above[above.length - 1]) === 0 || (columns.length === 1 && above.length === 1);
  return !(isSetApart && holdsNames(header));
}

function checkColumns(header: Header, options: ReadOptions, doubted: Header | undefined): void {
  const { textField = 'text', titleField = 'title', idField = 'id' } = options;
  for (const [option, name] of [['textField', textField] as const, ...namedFields(options)]) {
    if (countColumns(header, name) > 0) continue;
    const doubt = doubted ? `, unless line ${doubted.line} is the header and the rows above it must go` : '';
    throw missingField(`no column "${name}"${doubt}`, header.columns.filter(Boolean), option);
  }
  for (const name of [textField, titleField, idField, ...namedFields(options).map(([, named]) => named)]) {
    const count = countColumns(header, name);
    if (count > 1) throw new KeygistError('INVALID_CSV', `${count} columns are called "${name}"; rename all but one`);
  }
}

/** The header is the first row that names the text's column, which also settles the delimiter. A blank file has none. */
export async function findHeader(
  source: AsyncIterable<Line[]>,
  format: TableFormat,
  options: ReadOptions,
): Promise<[header: Header | undefined, all: AsyncIterable<Line[]>]> {
  const namesText = (header: Header): boolean => countColumns(header, options.textField ?? 'text') > 0;
  const [head, all] = await peek(source, (taken) => {
    const lines = taken.flat();
    if (taken.at(-1)?.length === 0) return false;
    return lines.length >= SEARCHED_LINES || possibleHeaders(lines, format, false).some(namesText);
  });
  const candidates = possibleHeaders(head.flat(), format, true);
  const naming = candidates.find(namesText);
  const doubted = naming && standsInTable(naming, options) ? naming : undefined;
  const others = candidates.filter(({ line }) => !doubted || line < doubted.line);
  const header =
    (doubted ? undefined : naming) ?? others.find((row) => widthOf(row.columns) > 1 && holdsNames(row)) ?? others.at(0);
  if (header) checkColumns(header, options, doubted && holdsNames(doubted) ? doubted : undefined);
  return [header, all];
}
