import { KeygistError } from '@keygist/core';
import Papa from 'papaparse';
import { MAX_DOCUMENT_BYTES } from '../limits.js';
import type { Line } from '../lines.js';

export interface Row {
  cells: string[];
  line: number;
  /** Set on a row that could not be read. */
  fault?: KeygistError;
}

/** In a file of one column, a comma is part of the text. */
export const NO_DELIMITER = '\x1f';

/** A row a little over the limit fails as one. A quote that is still open far past it will never close. */
const LONGEST_ROW = 2 * MAX_DOCUMENT_BYTES;
const MOST_LINES = 2_000_000;
const LINE_BREAK = /\r?\n$|\r$/;
const UNPAIRED_QUOTE = /(?<!")(?:"")*"(?!")/;
const SERIAL = /^[^\s"]*[\d/_][^\s"]*$/;
/** A line that opens with "1,200" or "2,50" opens with a number, not with an id. */
const GROUPED_NUMBER = /^\D?\d{1,3},\d{2,3}(?!\d)/;

const parsers = new Map<string, Papa.Parser>();

/** `Papa.parse` takes longer to set up than a row takes to read, so its parser is kept. */
function parse(row: string, delimiter: string): Papa.ParseResult<string[]> {
  const parser = parsers.getOrInsertComputed(
    delimiter,
    () => new Papa.Parser({ delimiter, newline: '\n', fastMode: false }),
  );
  return parser.parse(`${row}\n`, 0, false) as Papa.ParseResult<string[]>;
}

/** A row's cells by the rules of CSV, and whether its quotes close, stay open, or break those rules. */
function quotedCells(text: string, delimiter: string): { cells: string[]; quotes: 'closed' | 'open' | 'stray' } {
  const row = text.replace(LINE_BREAK, '');
  const isPadded = (cell: string): boolean => cell[0] === ' ' && !row.includes(`"${cell.replaceAll('"', '""')}`);
  let { data, errors } = parse(row, delimiter);
  // People type a space between a comma and a quote.
  if (data[0].some((cell) => cell.startsWith(' "') && isPadded(cell))) {
    const tight = row.replace(/(.) (?="(?:"")*(?!"))/g, (both, before: string) =>
      before === delimiter ? before : both,
    );
    ({ data, errors } = parse(tight, delimiter));
  }
  const cells = data[0].map((cell) => (isPadded(cell) ? cell.trimStart() : cell));
  if (errors.length === 0) return { cells, quotes: data.length > 2 ? 'stray' : 'closed' };
  return { cells, quotes: errors[0].code === 'MissingQuotes' && data.length === 1 ? 'open' : 'stray' };
}

/** The cells of a line in which a quote is a character like any other, unless a pair holds a whole cell. */
function plainCells(text: string, delimiter: string): string[] {
  return text
    .replace(LINE_BREAK, '')
    .split(delimiter)
    .map((cell) => cell.trimStart().replace(/^"([^"]*)"$/, '$1'));
}

/**
 * Gathers lines into rows. Many programs write cells without quoting them, so a quote that opens a cell may be
 * part of the text. The lines after it are held until it closes as CSV says, and are rows of their own if it does not.
 */
export class RowCutter {
  private readonly rows: Row[] = [];
  private held: Line[] = [];
  private heldLength = 0;
  private line = 1;
  /** Whether the file has had a quote that a program which quotes its cells would not have written. */
  private unquoted = false;

  /** `width` is the number of columns, once the header has told it. */
  constructor(
    private readonly delimiter: string,
    private readonly width = Infinity,
  ) {}

  /** The rows that these lines complete, blank ones too. */
  cut(lines: Line[]): Row[] {
    for (const line of lines) this.add(line);
    return this.rows.splice(0);
  }

  rest(): Row[] {
    while (this.held.length > 0) this.release();
    return this.rows.splice(0);
  }

  private add(line: Line): void {
    const { held, delimiter } = this;
    held.push(line);
    if (held.length === 1 && !line.text.includes('"')) return this.emit(plainCells(line.text, delimiter));
    if ((this.heldLength += line.text.length) > LONGEST_ROW || held.length > MOST_LINES) return this.release();
    if (held.length > 1 && !UNPAIRED_QUOTE.test(line.text)) return;
    const text = held.map((each) => each.text).join('');
    const { cells, quotes } = quotedCells(text, delimiter);
    if (quotes === 'open' && cells.length <= this.width) return;
    if (held.length > 1 && (quotes !== 'closed' || this.holdsRows())) return this.release();
    const beforeQuote = text.slice(0, text.indexOf('"')).replace(/ $/, '');
    this.unquoted ||= quotes !== 'closed' || !(beforeQuote === '' || beforeQuote.endsWith(delimiter));
    this.emit(quotes === 'closed' ? cells : plainCells(text, delimiter));
  }

  /** A quotation may open in one row and close in a later one. Then each line has the shape of a row. */
  private holdsRows(): boolean {
    const rows = this.held.filter(({ text }) => text.trim()).map(({ text }) => plainCells(text, this.delimiter));
    if (!rows.every((cells) => cells.length >= this.width)) return false;
    if (this.delimiter === '\t') return rows.every((cells) => cells.length === this.width && cells[0] !== '');
    if (this.held.slice(1).some(({ text }) => GROUPED_NUMBER.test(text))) return false;
    if (this.unquoted && !this.held.some(({ text }) => text.includes('""'))) return true;
    const opensWithSerial = (cells: string[]): boolean => SERIAL.test(cells[0]);
    const endsWithSerial = (cells: string[]): boolean => /^\d+$/.test(cells[cells.length - 1]);
    return this.width > 1 && (rows.every(opensWithSerial) || rows.every(endsWithSerial));
  }

  /** Gives up on the open quote. Between commas it may be a cell that was cut short, so there its row fails. */
  private release(): void {
    const later = this.held.splice(1);
    const isText = this.delimiter === '\t' || this.delimiter === NO_DELIMITER;
    const message = 'a quote opens in this row and does not close; close it, or remove it';
    this.unquoted = true;
    this.emit(
      plainCells(this.held[0].text, this.delimiter),
      isText ? undefined : new KeygistError('INVALID_CSV', message),
    );
    for (const line of later) this.add(line);
  }

  private emit(cells: string[], fault?: KeygistError): void {
    this.rows.push({ cells, line: this.line, fault: this.held.find((line) => line.fault)?.fault ?? fault });
    this.line += this.held.length;
    this.held = [];
    this.heldLength = 0;
  }
}
