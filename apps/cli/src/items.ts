import { type Entry, type ListedFile, readFile, type ReadOptions } from '@keygist/readers';
import { inFlags } from './errors.js';

/** What a thread is given: a record that has been read, or a file for it to read. */
export type Item = Entry | ListedFile;

/** In characters. The slowest method reads a shorter text well within a second. */
const LONG_TEXT = 256 * 1024;
/** Formats whose time and memory cannot be told from a file's size. */
const COSTLY_FORMAT = /(^|\.)(pdf|docx|x?html?|gz)$/i;
/** Such a file fills a chunk, so that the files spread evenly over the threads. */
const COSTLY_SIZE = 128 * 1024;

export function isFile(item: Item): item is ListedFile {
  return 'path' in item;
}

function isCostly(item: Item, { format }: ReadOptions): boolean {
  return isFile(item) && COSTLY_FORMAT.test(format ?? item.path);
}

export function sizeOf(item: Item, options: ReadOptions): number {
  if (isFile(item)) return isCostly(item, options) ? COSTLY_SIZE : item.size;
  return 'text' in item ? item.text.length : 0;
}

export function isHeavy(item: Item, options: ReadOptions): boolean {
  return isCostly(item, options) || sizeOf(item, options) > LONG_TEXT;
}

/** An entry as plain data, without the record's other fields, which would only be copied to a worker and dropped there. */
export function portable(entry: Entry): Entry {
  if ('error' in entry) return { ...entry, error: inFlags(entry.error) };
  entry.fields = undefined;
  return entry;
}

export async function entriesOf(items: Item[], options: ReadOptions): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const item of items) {
    if (isFile(item)) for (const entry of await readFile(item.path, options)) entries.push(portable(entry));
    else entries.push(item);
  }
  return entries;
}
