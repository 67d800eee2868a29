import Papa from 'papaparse';
import { inertText } from './inert.js';

export type Cell = string | number | undefined;

/** Without it, Excel reads the file in the system's legacy encoding. */
const BYTE_ORDER_MARK = '\ufeff';
const NEWLINE = '\r\n';
/** Spreadsheets skip leading space, and some take the full-width signs for these too. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

/** A spreadsheet set to split at these would find a new cell, and perhaps a formula, in an unquoted one. */
const needsQuotes = (cell: Cell): boolean => typeof cell === 'string' && /[;\t]/.test(cell);

export function csvRows(rows: readonly (readonly Cell[])[]): string {
  const cells = rows.map((row) => row.map((cell) => (typeof cell === 'string' ? inertText(cell) : cell)));
  return Papa.unparse(cells, { newline: NEWLINE, escapeFormulae: FORMULA, quotes: needsQuotes }) + NEWLINE;
}

export function csvHeader(columns: readonly string[]): string {
  return BYTE_ORDER_MARK + csvRows([columns]);
}
