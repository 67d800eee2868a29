import { type Entry, readDocuments } from '@keygist/readers';
import { count, type Values } from './flags.js';
import { INPUT_FLAGS, pathsOf, readOptions, sourceOf } from './input.js';

export const DOCUMENT_FLAGS = {
  jobs: count('how many threads work (default: all cores for large input)'),
  ...INPUT_FLAGS,
};

export const ABOUT_INPUT =
  'A FILE is text, Markdown, HTML, PDF, DOCX, a folder, or records in JSON, JSONL, CSV or TSV, gzipped or not. ' +
  'With no FILE, or with -, it reads standard input.';

export interface Input {
  /** Whether there may be any number of documents, and not exactly one. */
  readonly collection: boolean;
  readonly jobs?: number;
  batches(): AsyncIterable<Entry[]>;
  progress(): number | undefined;
}

/** All the paths as one source. Each is opened when its turn comes. */
export async function openInput(operands: string[], values: Values<typeof DOCUMENT_FLAGS>): Promise<Input> {
  const [paths, options] = [pathsOf(operands), readOptions(values)];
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
    jobs: values.jobs,
    batches,
    progress() {
      const share = source.progress();
      return share === undefined ? undefined : Math.min(1, (index + share) / paths.length);
    },
  };
}
