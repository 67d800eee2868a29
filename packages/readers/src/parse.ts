import { KeygistError } from '@keygist/core';
import { bytesOf } from './bytes.js';
import type { InputFormat } from './choose-format.js';
import { prepareOptions, readBytes } from './contents.js';
import { asError } from './failures.js';
import type { Article, Entry, ReadOptions } from './types.js';

/** The documents in a string or in a file's bytes. Only a bad option throws: bad input is a failure among the entries. */
export async function parseDocuments(
  content: string | Uint8Array | ArrayBuffer,
  formatOrOptions: InputFormat | ReadOptions = {},
): Promise<Entry[]> {
  const options = typeof formatOrOptions === 'string' ? { format: formatOrOptions } : formatOrOptions;
  const name = options.name ?? 'input';
  await prepareOptions(options);
  // A string is decoded already, whatever its `<meta charset>` says.
  if (typeof content === 'string') return readBytes(bytesOf(content), name, { ...options, encoding: 'utf-8' });
  if (typeof content?.byteLength !== 'number') {
    throw new KeygistError('INVALID_INPUT', 'The content must be a string, a Uint8Array or an ArrayBuffer.');
  }
  return readBytes(ArrayBuffer.isView(content) ? content : new Uint8Array(content), name, options);
}

/** The one document in a string or in a file's bytes, as `keywords()` and `summarize()` take it. Bad input throws. */
export async function parseDocument(
  content: string | Uint8Array | ArrayBuffer,
  formatOrOptions?: InputFormat | ReadOptions,
): Promise<Omit<Article, 'fields'>> {
  const entries = await parseDocuments(content, formatOrOptions);
  if (entries.length !== 1) {
    throw new KeygistError('INVALID_INPUT', `The input holds ${entries.length} records. Read it with parseDocuments.`);
  }
  const [entry] = entries;
  if ('error' in entry) throw asError(entry);
  const { title, text, language, unreadPages } = entry;
  return { ...(title && { title }), text, ...(language && { language }), ...(unreadPages && { unreadPages }) };
}
