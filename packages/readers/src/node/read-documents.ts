import { createReadStream, readFileSync, statSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { allOf, prepareOptions, readBytes, readChunks, single, type Contents } from '../contents.js';
import { failure } from '../failures.js';
import type { Batches, Entry, ReadOptions } from '../types.js';
import { isOneDocument, listFiles, type ListedFile, type Listing, type ListOptions } from './folder.js';
import { isGzip, nameOf, unpack } from './streams.js';

export interface DocumentSource extends Contents {
  /** How much has been read, from 0 to 1, or undefined for a stream of unknown length. */
  progress(): number | undefined;
  /** How many files were left out, as `listFiles` counts them. */
  skipped: number;
}

/** A stream costs more than a file of this size takes to read. Such files share a batch up to this size as well. */
const SMALL_BYTES = 256 * 1024;

async function readStream(stream: Readable, name: string, options: ReadOptions): Promise<Contents> {
  try {
    return await readChunks(await unpack(stream), name, options);
  } catch (error) {
    stream.destroy();
    return single(failure(error, name));
  }
}

/** The bytes of a file that is small and not packed. */
function smallBytes(path: string, size = statSync(path).size): Uint8Array | undefined {
  if (size === 0 || size > SMALL_BYTES) return undefined;
  const bytes = readFileSync(path);
  return isGzip(bytes) ? undefined : bytes;
}

/** A small file's entries, or any other file's as they are read. */
async function openFile(path: string, options: ReadOptions, size?: number): Promise<Entry[] | Batches> {
  try {
    const bytes = smallBytes(path, size);
    return bytes ? readBytes(bytes, path, options) : (await readStream(createReadStream(path), path, options)).batches;
  } catch (error) {
    return [failure(error, path)];
  }
}

/** All the entries of one file. Only a bad option throws. */
export async function readFile(path: string, options: ReadOptions = {}): Promise<Entry[]> {
  await prepareOptions(options);
  const opened = await openFile(path, options);
  return Array.isArray(opened) ? opened : allOf(opened);
}

function readListed({ files, skipped }: Listing, options: ReadOptions): Omit<DocumentSource, 'collection'> {
  let done = 0;
  async function* batches(): Batches {
    const batch: Entry[][] = [];
    let size = 0;
    for (const file of files) {
      const opened = 'error' in file ? [file] : await openFile(file.path, options, file.size);
      if (Array.isArray(opened)) batch.push(opened);
      size += 'size' in file ? file.size : 0;
      done++;
      if (Array.isArray(opened) && size < SMALL_BYTES) continue;
      if (batch.length > 0) yield batch.splice(0).flat();
      if (!Array.isArray(opened)) yield* opened;
      size = 0;
    }
    if (batch.length > 0) yield batch.flat();
  }
  return { batches: batches(), progress: () => done / Math.max(1, files.length), skipped };
}

async function readNamed({ path, size }: ListedFile, options: ReadOptions): Promise<DocumentSource> {
  const stream = createReadStream(path, { highWaterMark: SMALL_BYTES });
  const progress = (): number | undefined => (size ? Math.min(1, stream.bytesRead / size) : undefined);
  return { ...(await readStream(stream, path, options)), progress, skipped: 0 };
}

/**
 * Opens a file, a folder or a stream. Only a bad option throws: a bad file or record
 * is a failure among the entries, in the place that its document would have had.
 */
export async function readDocuments(
  source: string | Readable,
  options: ReadOptions & ListOptions = {},
): Promise<DocumentSource> {
  await prepareOptions(options);
  if (typeof source !== 'string') {
    return { ...(await readStream(source, nameOf(source, options), options)), progress: () => undefined, skipped: 0 };
  }
  const listing = listFiles(source, options);
  const file = listing.folder ? undefined : listing.files.at(0);
  if (file && 'path' in file && !isOneDocument(file, options)) return readNamed(file, options);
  return { collection: listing.folder, ...readListed(listing, options) };
}
