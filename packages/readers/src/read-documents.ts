import { createReadStream, type Stats } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { KeygistError } from '@keygist/core';
import { checkEncoding } from './decode.js';
import { failure } from './failures.js';
import { listFiles } from './folder.js';
import { nameOf, readFile, type Contents } from './read-file.js';
import { INPUT_FORMATS, type Batches, type ReadOptions } from './types.js';

export interface DocumentSource extends Contents {
  /** How much has been read, from 0 to 1, or undefined for a stream of unknown length. */
  progress(): number | undefined;
}

function checkOptions({ format, encoding }: ReadOptions): void {
  checkEncoding(encoding);
  if (format === undefined || INPUT_FORMATS.includes(format)) return;
  throw new KeygistError(
    'INVALID_OPTION',
    `unknown input format ${JSON.stringify(format)}; give --input-format one of ${INPUT_FORMATS.join(', ')}`,
  );
}

/** A path that cannot be examined gives undefined here, and reports its fault when it is opened. */
export function statIfPossible(path: string): Promise<Stats | undefined> {
  return stat(path).catch(() => undefined);
}

async function readFolder(folder: string, options: ReadOptions): Promise<DocumentSource> {
  const files = await listFiles(folder);
  if (files.length === 0) {
    files.push(failure(new KeygistError('EMPTY_FOLDER', 'the folder holds no files; check the path'), folder));
  }
  let done = 0;
  async function* batches(): Batches {
    for (const file of files) {
      if (typeof file === 'string') yield* (await readFile(createReadStream(file), file, options)).batches;
      else yield [file];
      done++;
    }
  }
  return { collection: true, batches: batches(), progress: () => done / files.length };
}

/**
 * Opens a file, a folder or a stream. Only a bad option throws: a bad file or record
 * is a failure among the entries, in the place that its document would have had.
 */
export async function readDocuments(source: string | Readable, options: ReadOptions = {}): Promise<DocumentSource> {
  checkOptions(options);
  if (typeof source !== 'string') {
    return { ...(await readFile(source, nameOf(source, options), options)), progress: () => undefined };
  }
  const stats = await statIfPossible(source);
  if (stats?.isDirectory()) return readFolder(source, options);
  const stream = createReadStream(source);
  const size = stats?.size;
  return {
    ...(await readFile(stream, source, options)),
    progress: () => (size ? Math.min(1, stream.bytesRead / size) : undefined),
  };
}
