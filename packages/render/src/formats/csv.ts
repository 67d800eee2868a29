import { inertId, inertLine } from '../inert.js';
import { type Cell, csvHeader, csvRows } from '../spreadsheet.js';
import type { Format, Layout, Result, Success } from '../types.js';

type Row = Record<string, Cell>;

const SUBJECTS = {
  keywords: {
    columns: ['rank', 'keyword', 'score'],
    rows: ({ keywords = [] }: Success): Row[] =>
      keywords.map(({ text, score }, at) => ({ rank: at + 1, keyword: text, score })),
  },
  sentences: {
    columns: ['position', 'sentence', 'score', 'start', 'end'],
    rows: ({ sentences = [] }: Success): Row[] =>
      sentences.map(({ text, score, start, end }, at) => ({
        position: at + 1,
        sentence: inertLine(text),
        score,
        start,
        end,
      })),
  },
};

/** A row for each keyword or sentence. A document with none still has a row, and its text is on its first. */
export function csv({ subject, includeText }: Layout): Format {
  const columns = ['language', ...SUBJECTS[subject].columns, 'error', ...(includeText ? ['title', 'text'] : [])];

  function rowsOf(result: Result): Row[] {
    if ('error' in result) return [{ error: result.error.message }];
    const { language, title, text } = result;
    const [first, ...rest] = SUBJECTS[subject].rows(result);
    return [{ ...first, language, title, text }, ...rest.map((row) => ({ ...row, language }))];
  }

  function render(result: Result): string {
    const id = typeof result.id === 'number' ? result.id : inertId(result.id);
    return csvRows(rowsOf(result).map((row) => [id, ...columns.map((column) => row[column])]));
  }

  return { head: csvHeader(['id', ...columns]), render, separator: '', tail: '' };
}
