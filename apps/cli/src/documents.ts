import { runBatch } from '@keygist/batch';
import { type Entry, readDocuments, type ReadOptions } from '@keygist/readers';
import { FORMAT_NAMES, type Layout, loadFormat } from '@keygist/render';
import type { Context } from './command.js';
import { choice, count, toggle, type Values } from './flags.js';
import { INPUT_FLAGS, pathsOf, readOptions, sourceOf } from './input.js';
import { type Done, type Job, prepareJob } from './job.js';
import { defaultMethod, prepareMethods } from './methods.js';
import { type MethodValues, readSettings } from './settings.js';
import { print, progress, tell } from './terminal.js';

export const DOCUMENT_FLAGS = {
  format: choice(FORMAT_NAMES, 'the output'),
  includeText: toggle('add the text that the offsets index'),
  jobs: count('how many threads work (default: all cores for large input)'),
  ...INPUT_FLAGS,
};

export const ABOUT_INPUT =
  'A FILE is text, Markdown, HTML, PDF, DOCX, a folder, or records in JSON, JSONL, CSV or TSV, gzipped or not. ' +
  'With no FILE, or with -, it reads standard input.';

type DocumentValues = Values<typeof DOCUMENT_FLAGS> & MethodValues & { method?: string; explain?: boolean };

interface Documents {
  collection: boolean;
  batches: AsyncIterable<Entry[]>;
  progress(): number | undefined;
}

/** All the paths as one source. Each is opened when its turn comes. */
async function open(paths: string[], options: ReadOptions): Promise<Documents> {
  let source = await readDocuments(sourceOf(paths[0]), options);
  let index = 0;
  async function* batches(): AsyncGenerator<Entry[]> {
    for (; index < paths.length; index++) {
      if (index > 0) source = await readDocuments(sourceOf(paths[index]), options);
      // A record's other fields would only be copied to a worker and dropped there.
      for await (const batch of source.batches) yield batch.map((entry) => ({ ...entry, fields: undefined }));
    }
  }
  return {
    collection: paths.length > 1 || source.collection,
    batches: batches(),
    progress() {
      const share = source.progress();
      return share === undefined ? undefined : Math.min(1, (index + share) / paths.length);
    },
  };
}

async function stream(documents: Documents, job: Job, jobs: number | undefined, { worker }: Context): Promise<void> {
  const { head, separator, tail } = await loadFormat(job.format, job.layout);
  const reportsLanguage = job.format === 'text' && (job.settings.language ?? 'auto') === 'auto';
  const reported = new Set<string>();
  let total = 0;

  async function write({ count, output, faults, languages }: Done): Promise<void> {
    for (const [language, place] of reportsLanguage ? languages : []) {
      if (!reported.has(language)) tell(`${place}: read as ${language}; --language sets another`);
      reported.add(language);
    }
    faults.forEach(tell);
    if (faults.length > 0) process.exitCode = 1;
    if (faults.length > 0 && !documents.collection) return;
    await print((total === 0 ? head : separator) + output);
    total += count;
    if (documents.collection) progress.update(`${total} done`, documents.progress());
  }

  await runBatch({
    input: documents.batches,
    sizeOf: (entry) => ('text' in entry ? entry.text.length : 0),
    work: await prepareJob(job),
    worker: { url: worker, data: job },
    write,
    jobs: documents.collection ? jobs : 1,
  });
  progress.clear();
  if (total > 0) await print(tail);
  else if (documents.collection) await print(head + tail);
}

/** What `keywords` and `summarize` both do: reads the documents, and prints a result for each. */
export async function runOnDocuments(
  subject: Layout['subject'],
  values: DocumentValues,
  operands: string[],
  context: Context,
): Promise<void> {
  const { format = 'text', explain } = values;
  const settings = await readSettings(values);
  const method = values.method ?? defaultMethod(subject, settings);
  // Opening the input may wait for a pipe or a person, and a bad option should not.
  await prepareMethods(subject, [method], settings);
  const documents = await open(pathsOf(operands), readOptions(values));
  const layout = { subject, collection: documents.collection, includeText: values.includeText ?? format === 'html' };
  await stream(documents, { method, settings, explain, format, layout }, values.jobs, context);
}
