import { inertJson } from './inert.js';

/** The values of nested records too, under dotted names. */
function flatten(record: object, prefix = ''): [name: string, value: string | number][] {
  return Object.entries(record).flatMap(([name, value]: [string, object | string | number]) =>
    typeof value === 'object' ? flatten(value, `${prefix}${name}.`) : [[prefix + name, value]],
  );
}

/** One record, or a list of records of one shape, for another program to read. */
export async function renderRecords(format: 'json' | 'jsonl' | 'csv', data: object | object[]): Promise<string> {
  if (format === 'json') return `${inertJson(data, 2)}\n`;
  const records = [data].flat();
  if (format === 'jsonl') return records.map((record) => `${inertJson(record)}\n`).join('');
  const { csvHeader, csvRows } = await import('./spreadsheet.js');
  const rows = records.map((record) => flatten(record));
  return csvHeader(rows[0].map(([name]) => name)) + csvRows(rows.map((row) => row.map(([, value]) => value)));
}
