import { readFile } from 'node:fs/promises';
import { text as readStream } from 'node:stream/consumers';
import { Collection } from '@keygist/collection';
import { KeygistError } from '@keygist/core';
import { at, describeError } from '../errors.js';
import { nameOf, sourceOf } from '../input.js';
import { checkReplaceable, replaceFile } from '../safe-file.js';
import { print } from '../terminal.js';

/** Counts may be far larger than any document, so they do not go through the readers and their limit. */
async function textOf(path: string): Promise<string> {
  const source = sourceOf(path);
  try {
    return await (typeof source === 'string' ? readFile(source, 'utf8') : readStream(source));
  } catch (error) {
    throw new KeygistError('UNREADABLE_FILE', `${nameOf(path)}: ${describeError(error).message}`);
  }
}

/** The files' counts, merged. */
export async function readCounts(paths: readonly string[] = []): Promise<Collection> {
  let merged: Collection | undefined;
  for (const path of paths) {
    const text = await textOf(path);
    const collection = at(nameOf(path), () => Collection.parse(text));
    merged = merged?.merge(collection) ?? collection;
  }
  return merged ?? new Collection();
}

export function checkOut(path: string | undefined): void {
  if (path !== undefined) checkReplaceable(path, 'keygist-collection', 'a file of counts');
}

export async function writeCounts(collection: Collection, path: string | undefined): Promise<void> {
  if (path === undefined) await print(collection.serialize());
  else replaceFile(path, collection.serialize());
}
