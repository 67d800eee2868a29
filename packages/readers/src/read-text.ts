import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { collect, unpack } from './bytes.js';
import { checkEncoding, decodeUtf8, refuseBinary, toUtf8 } from './decode.js';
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
    const stream = typeof source === 'string' ? createReadStream(source) : source;
    const bytes = await collect(toUtf8(await unpack(stream), options.encoding));
    refuseBinary(bytes);
    return decodeUtf8(bytes);
  } catch (error) {
    throw asError(failure(error, nameOf(source, options)));
  }
}
