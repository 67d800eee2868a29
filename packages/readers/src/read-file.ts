import type { Readable } from 'node:stream';
import { collect, peek, peekBytes, unpack } from './bytes.js';
import { formatOfName, formatOfOpening, formatOfSignature, jsonLayout } from './choose-format.js';
import { decodeUtf8, refuseBinary, toUtf8 } from './decode.js';
import { failure } from './failures.js';
import { MAX_CONTAINER_BYTES } from './limits.js';
import type { Article, Batches, Chunks, Entry, ReadOptions } from './types.js';

export interface Contents {
  /** Whether this is a set of documents, even a set of one or none. */
  collection: boolean;
  batches: Batches;
}

const SIGNATURE_BYTES = 5;
const OPENING_BYTES = 4096;

export function nameOf(source: string | Readable, options: ReadOptions): string {
  return typeof source === 'string' ? source : (options.name ?? 'stdin');
}

async function* only(entry: Entry): Batches {
  yield [entry];
}

function single(article: Article, name: string): Contents {
  return { collection: false, batches: only({ id: name, place: name, ...article }) };
}

/** A fault that ends a file becomes its last entry, so that the records before it still count. */
async function* untilFailure(batches: Batches, name: string): Batches {
  try {
    for await (const batch of batches) if (batch.length > 0) yield batch;
  } catch (error) {
    yield [failure(error, name)];
  }
}

/** Waits for no more than one line with some substance, which a slow pipe of records delivers first. */
async function peekOpening(utf8: Chunks): Promise<[opening: Buffer, all: Chunks]> {
  const [head, all] = await peek(utf8, (taken) => {
    const bytes = Buffer.concat(taken);
    return bytes.length >= OPENING_BYTES || /[^\s[{].*\n/.test(bytes.toString());
  });
  return [Buffer.concat(head).subarray(0, OPENING_BYTES), all];
}

async function readJsonFile(utf8: Chunks, opening: string, name: string, options: ReadOptions): Promise<Contents> {
  const { readJson } = await import('./formats/json.js');
  const batches = untilFailure(readJson(utf8, name, options), name);
  if (opening.trimStart().startsWith('[')) return { collection: true, batches };
  const [head, all] = await peek(batches, (taken) => taken.flat().length > 1);
  return { collection: head.flat().length !== 1, batches: all };
}

async function readFormat(stream: Readable, name: string, options: ReadOptions): Promise<Contents> {
  const [signature, bytes] = await peekBytes(await unpack(stream), SIGNATURE_BYTES);
  const known = formatOfSignature(signature) ?? options.format ?? formatOfName(name);
  if (known === 'pdf' || known === 'docx') {
    const { read } = await (known === 'pdf' ? import('./formats/pdf.js') : import('./formats/docx.js'));
    return single(await read(await collect(bytes, MAX_CONTAINER_BYTES)), name);
  }
  const [head, utf8] = await peekOpening(toUtf8(bytes, options.encoding));
  refuseBinary(head);
  const opening = head.toString();
  const format = known ?? formatOfOpening(opening);
  switch (format) {
    case 'json':
    case 'jsonl': {
      if (jsonLayout(opening, format) === 'json') return readJsonFile(utf8, opening, name, options);
      const { readJsonLines } = await import('./formats/jsonl.js');
      return { collection: true, batches: untilFailure(readJsonLines(utf8, name, options), name) };
    }
    case 'csv':
    case 'tsv': {
      const { readTable } = await import('./formats/csv.js');
      return { collection: true, batches: untilFailure(readTable(utf8, format, name, options), name) };
    }
    case 'html':
    case 'markdown': {
      const { read } = await (format === 'html' ? import('./formats/html.js') : import('./formats/markdown.js'));
      return single(read(decodeUtf8(await collect(utf8))), name);
    }
    default:
      return single({ text: decodeUtf8(await collect(utf8)) }, name);
  }
}

/** Reads one file or stream. Whatever goes wrong becomes a failure among its entries. */
export async function readFile(stream: Readable, name: string, options: ReadOptions): Promise<Contents> {
  try {
    return await readFormat(stream, name, options);
  } catch (error) {
    stream.destroy();
    return { collection: false, batches: only(failure(error, name)) };
  }
}
