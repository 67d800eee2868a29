import { FORMAT_NAMES, type Layout, loadFormat, type Result } from '@keygist/render';
import { DOCUMENT_FLAGS, type Input, openInput } from './documents.js';
import { badUsage } from './errors.js';
import { choice, list, toggle, type Values } from './flags.js';
import { type Done, type Job, resultsTask } from './job.js';
import { defaultMethod, prepareMethods } from './methods.js';
import { runPass } from './passes.js';
import { type MethodValues, readSettings } from './settings.js';
import { print, tell } from './terminal.js';

export const RESULT_FLAGS = {
  format: choice(FORMAT_NAMES, 'the output'),
  includeText: toggle('add the text that the offsets index'),
  keep: list('FIELD', 'carry these columns or keys of each record through to CSV, JSON and HTML output'),
  ...DOCUMENT_FLAGS,
};

export type ResultValues = Values<typeof RESULT_FLAGS> & MethodValues & { method?: string; explain?: boolean };

/** What the flags ask for. It checks them, because opening the input may wait for a pipe and a bad option should not. */
export async function jobFor(subject: Layout['subject'], values: ResultValues): Promise<Job> {
  const { format = 'text', explain, keep: fields, includeText = format === 'html' } = values;
  if (fields && format === 'text') throw badUsage('--keep needs --format csv, json, jsonl or html.');
  const settings = await readSettings(values);
  const method = values.method ?? defaultMethod(subject, settings);
  await prepareMethods(subject, [method], settings);
  return { method, settings, explain, format, layout: { subject, collection: true, includeText, fields } };
}

/** Prints a result for each document. */
export async function printResults(input: Input, job: Job): Promise<void> {
  const layout = { ...job.layout, collection: input.collection };
  const { head, separator, tail } = await loadFormat(job.format, layout);
  const reportsLanguage = job.format === 'text' && (job.settings.language ?? 'auto') === 'auto';
  const reported = new Set<string>();
  const held: Result[][] = [];
  let started = false;

  async function write({ output, results, faults, languages }: Done): Promise<void> {
    for (const [language, place] of reportsLanguage ? languages : []) {
      if (!reported.has(language)) tell(`${place}: read as ${language}; --language sets another`);
      reported.add(language);
    }
    faults.forEach(tell);
    if (faults.length > 0) process.exitCode = 1;
    if (faults.length > 0 && !input.collection) return;
    if (results) return void held.push(results);
    await print((started ? separator : head) + output);
    started = true;
  }

  await runPass(input, resultsTask, { ...job, layout }, write);
  if (held.length > 0) await (await import('./indexed-page.js')).printIndexedPage(held.flat(), layout, job.settings);
  else if (started) await print(tail);
  else if (input.collection) await print(head + tail);
}

/** What `keywords` and `summarize` both do. */
export async function runOnDocuments(
  subject: Layout['subject'],
  values: ResultValues,
  operands: string[],
): Promise<void> {
  const job = await jobFor(subject, values);
  await printResults(await openInput(operands, values, { keepFields: values.keep }), job);
}
