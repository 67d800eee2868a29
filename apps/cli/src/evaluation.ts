import type { Document } from '@keygist/core';
import { type LabelledDocument, readLabelled } from '@keygist/readers';
import { inertLine } from '@keygist/render';
import { at } from './errors.js';
import type { Values } from './flags.js';
import { INPUT_FLAGS, nameOf, pathsOf, readOptions, sourceOf } from './input.js';
import { type MethodOptions, prepareMethods, read } from './methods.js';
import { figureTable, report, REPORT_FLAGS } from './report.js';
import type { Settings } from './settings.js';
import { progress } from './terminal.js';

export const EVALUATION_FLAGS = {
  ...REPORT_FLAGS,
  ...INPUT_FLAGS,
};

type Labels = 'keyphrases' | 'summaries';
type Labelled<Name extends Labels> = LabelledDocument & Record<Name, string[]>;

interface Evaluation<Name extends Labels, Scores> {
  labels: Name;
  methods: readonly string[];
  settings: Settings;
  score(records: Iterable<Labelled<Name> & { document: Document }>, options: MethodOptions): Scores;
  /** The text table's headings, each with what it shows. */
  columns: Record<string, (scores: Scores) => string | number>;
}

function* analysed<Entry extends LabelledDocument>(
  records: Entry[],
  settings: Settings,
  label: string,
): Generator<Entry & { document: Document }> {
  for (const [index, record] of records.entries()) {
    progress.update(inertLine(label), index / records.length);
    const document = at(record.place, () => read(record, settings));
    yield { ...record, language: document.language.code, document };
  }
}

/** Scores each method on each labelled set, and prints them side by side. */
export async function evaluate<Name extends Labels, Scores extends object>(
  { labels, methods, settings, score, columns }: Evaluation<Name, Scores>,
  values: Values<typeof EVALUATION_FLAGS>,
  operands: string[],
): Promise<void> {
  const names = [...new Set(methods)];
  const prepared = await prepareMethods(labels === 'keyphrases' ? 'keywords' : 'sentences', names, settings);
  const tables: string[] = [];
  const rows: object[] = [];
  for (const path of pathsOf(operands)) {
    const data = nameOf(path);
    const records = await readLabelled(sourceOf(path), labels, readOptions(values));
    const scores = prepared.map((options, index) => score(analysed(records, settings, names[index]), options));
    const figures = scores.map((one, index) => [names[index], ...Object.values(columns).map((show) => show(one))]);
    const heading = `${inertLine(data)}: ${records.length} ${records.length === 1 ? 'document' : 'documents'}`;
    tables.push(`${heading}\n${figureTable(['method', ...Object.keys(columns)], figures)}`);
    rows.push(...scores.map((one, index) => ({ data, method: names[index], ...one })));
  }
  await report(values, tables.join('\n'), rows);
}
