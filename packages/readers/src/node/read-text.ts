import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { collect } from '../bytes.js';
import { decodeText, openingOf, prepareEncoding, refuseBinary } from '../decode.js';
import { asError, failure } from '../failures.js';
import { MAX_ENCODED_BYTES } from '../limits.js';
import type { ReadOptions } from '../types.js';
import { nameOf, unpack } from './streams.js';

/** Reads a plain or gzipped file as it stands. Throws a `KeygistError` that names the file. */
export async function readText(
  source: string | Readable,
  options: Pick<ReadOptions, 'encoding' | 'name'> = {},
): Promise<string> {
  await prepareEncoding(options.encoding);
  try {
    const stream = typeof source === 'string' ? createReadStream(source) : source;
    const bytes = await collect(await unpack(stream), MAX_ENCODED_BYTES);
    refuseBinary(openingOf(bytes, options.encoding));
    return decodeText(bytes, options.encoding);
  } catch (error) {
    throw asError(failure(error, nameOf(source, options)));
  }
}
