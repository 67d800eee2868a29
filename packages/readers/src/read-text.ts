import type { Readable } from 'node:stream';
import { openStream, unpack } from './bytes.js';
import { checkEncoding, toUtf8, wholeText } from './decode.js';
import { asError, failure } from './failures.js';
import { nameOf } from './read-file.js';
import type { ReadOptions } from './types.js';

/** Reads a plain or gzipped file as it stands. Throws a `KeygistError` that names the file. */
export async function readText(
  source: string | Readable,
  options: Pick<ReadOptions, 'encoding' | 'name'> = {},
): Promise<string> {
  checkEncoding(options.encoding);
  try {
    return await wholeText(toUtf8(await unpack(openStream(source)), options.encoding));
  } catch (error) {
    throw asError(failure(error, nameOf(source, options)));
  }
}
