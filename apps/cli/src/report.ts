import { alignTable, renderRecords } from '@keygist/render';
import { choice, type Values } from './flags.js';
import { print, progress } from './terminal.js';

export const REPORT_FLAGS = {
  format: choice(['text', 'json', 'jsonl', 'csv'], 'the output, with percentages in text and shares in the others'),
};

export function percent(share: number, digits = 1): string {
  return (100 * share).toFixed(digits);
}

/** A table with names in its first column and figures in the others. */
export function figureTable(header: string[], rows: (string | number)[][]): string {
  return alignTable([header, ...rows.map((row) => row.map(String))], 'l'.padEnd(header.length, 'r'));
}

/** Prints figures as text for people, or as data for programs. */
export async function report(
  { format = 'text' }: Values<typeof REPORT_FLAGS>,
  text: string,
  data: object | object[],
): Promise<void> {
  progress.clear();
  await print(format === 'text' ? text : await renderRecords(format, data));
}
