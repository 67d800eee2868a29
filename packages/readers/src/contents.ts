import { optionError } from '@keygist/core/internal';
import { collect, joined, only, peek } from './bytes.js';
import { formatOfName, formatOfOpening, formatOfSignature, holdsRecords, jsonLayout } from './choose-format.js';
import { INPUT_FORMATS, type InputFormat, SIGNATURE_BYTES, type RecordFormat } from './choose-format.js';
import { decodeText, OPENING_BYTES, openingOf, prepareEncoding, refuseBinary, toUtf8 } from './decode.js';
import { failure } from './failures.js';
import { fieldChooser } from './fields.js';
import { checkTextSize, MAX_CONTAINER_BYTES, MAX_ENCODED_BYTES, tooLarge } from './limits.js';
import type { Article, Batches, Chunks, Entry, ReadOptions } from './types.js';

export interface Contents {
  /** Whether this is a set of documents, even a set of one or none. */
  collection: boolean;
  batches: Batches;
}

type ArticleFormat = Exclude<InputFormat, RecordFormat>;
type Reader<Source> = (source: Source, options: ReadOptions) => Article | Promise<Article>;

/** Loads a format on first use. An `import()` costs more than reading a small file, even of a module that is loaded. */
function lazily<Source>(load: () => Promise<{ read: Reader<Source> }>): Reader<Source> {
  let loading: ReturnType<typeof load> | undefined;
  return async (source, options) => (await (loading ??= load())).read(source, options);
}

function decoding(read: Reader<string>): Reader<Uint8Array> {
  return (bytes, options) => read(decodeText(bytes, options.encoding), options);
}

const ARTICLE_READERS: Record<ArticleFormat, Reader<Uint8Array>> = {
  text: decoding((text) => ({ text })),
  markdown: decoding(lazily(() => import('./formats/markdown.js'))),
  subtitles: decoding(lazily(() => import('./formats/subtitles.js'))),
  html: lazily(() => import('./formats/html.js')),
  pdf: lazily(() => import('./formats/pdf.js')),
  docx: lazily(() => import('./formats/docx.js')),
  eml: lazily(() => import('./formats/mail.js')),
};

export async function prepareOptions({ format, encoding }: ReadOptions): Promise<void> {
  await prepareEncoding(encoding);
  if (format === undefined || INPUT_FORMATS.includes(format)) return;
  throw optionError(
    'format',
    (nameOf) =>
      `unknown input format ${JSON.stringify(format)}; give ${nameOf('format')} one of ${INPUT_FORMATS.join(', ')}`,
  );
}

function chooseFormat(head: Uint8Array, name: string, { format, encoding }: ReadOptions): InputFormat {
  const known = formatOfSignature(head) ?? format ?? formatOfName(name);
  if (known === 'pdf' || known === 'docx') return known;
  const opening = openingOf(head, encoding);
  refuseBinary(opening);
  const chosen = known ?? formatOfOpening(opening);
  // Whoever asks for JSON Lines counts on a row for each line, whatever the first one holds.
  return (chosen === 'json' || chosen === 'jsonl') && format !== 'jsonl' ? jsonLayout(opening, chosen) : chosen;
}

function holdsAttachments(format: ArticleFormat): boolean {
  return format === 'pdf' || format === 'docx' || format === 'eml';
}

async function readArticle(
  bytes: Uint8Array,
  format: ArticleFormat,
  name: string,
  options: ReadOptions,
): Promise<Entry> {
  if (holdsAttachments(format) && bytes.length > MAX_CONTAINER_BYTES) throw tooLarge('the file', MAX_CONTAINER_BYTES);
  const article = await ARTICLE_READERS[format](bytes, options);
  if (holdsAttachments(format)) checkTextSize(article.text);
  return fieldChooser(options)({ id: name, place: name, ...article });
}

/** A fault that ends a file becomes its last entry, so that the records before it still count. */
async function* untilFailure(batches: Batches, name: string): Batches {
  try {
    for await (const batch of batches) if (batch.length > 0) yield batch;
  } catch (error) {
    yield [failure(error, name)];
  }
}

async function* recordsOf(chunks: Chunks, format: RecordFormat, name: string, options: ReadOptions): Batches {
  // Each message names its own encoding.
  const utf8 = toUtf8(chunks, format === 'mbox' ? undefined : options.encoding);
  if (format === 'mbox') yield* (await import('./formats/mailbox.js')).readMailbox(utf8, name, options);
  else if (format === 'json') yield* (await import('./formats/json.js')).readJson(utf8, name, options);
  else if (format === 'jsonl') yield* (await import('./formats/jsonl.js')).readJsonLines(utf8, name, options);
  else yield* (await import('./formats/csv.js')).readTable(utf8, format, name, options);
}

export async function allOf(batches: Batches): Promise<Entry[]> {
  return (await Array.fromAsync(batches)).flat();
}

export function single(entry: Entry): Contents {
  return { collection: false, batches: only([entry]) };
}

/** Reads bytes that are all at hand. Whatever goes wrong becomes a failure among the entries. */
export async function readBytes(bytes: Uint8Array, name: string, options: ReadOptions): Promise<Entry[]> {
  try {
    const format = chooseFormat(bytes, name, options);
    if (!holdsRecords(format)) return [await readArticle(bytes, format, name, options)];
    return await allOf(untilFailure(recordsOf(only(bytes), format, name, options), name));
  } catch (error) {
    return [failure(error, name)];
  }
}

/** A slow pipe of records must not wait for more than its first line with some substance. */
function tellsFormat(head: Uint8Array, name: string, options: ReadOptions): boolean {
  if (head.length < SIGNATURE_BYTES || head.length >= OPENING_BYTES) return head.length >= OPENING_BYTES;
  const opening = openingOf(head, options.encoding);
  return (
    /[^\s[{].*\r?\n/.test(opening) && holdsRecords(options.format ?? formatOfName(name) ?? formatOfOpening(opening))
  );
}

/** Reads bytes as they arrive. A fault before the first record throws. */
export async function readChunks(source: Chunks, name: string, options: ReadOptions): Promise<Contents> {
  const [taken, chunks] = await peek(source, (parts) => tellsFormat(joined(parts), name, options));
  const head = joined(taken);
  const format = chooseFormat(head, name, options);
  if (!holdsRecords(format)) {
    const bytes = await collect(chunks, holdsAttachments(format) ? MAX_CONTAINER_BYTES : MAX_ENCODED_BYTES);
    return single(await readArticle(bytes, format, name, options));
  }
  const batches = untilFailure(recordsOf(chunks, format, name, options), name);
  if (format !== 'json' || /^\s*\[/.test(openingOf(head, options.encoding))) return { collection: true, batches };
  const [first, all] = await peek(batches, (found) => found.flat().length > 1);
  return { collection: first.flat().length !== 1, batches: all };
}
