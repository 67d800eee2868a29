import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { onTestFinished } from 'vitest';
import { readDocuments, type Entry, type InputDocument, type InputFailure, type ReadOptions } from '../src/index.js';

type Content = string | Uint8Array;

export function folderOf(files: Record<string, Content>) {
  const folder = mkdtempSync(join(tmpdir(), 'keygist-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function streamOf(content: Content, chunkSize = 65536) {
  const bytes = Buffer.from(content);
  const count = Math.ceil(bytes.length / chunkSize);
  return Readable.from(Array.from({ length: count }, (_, at) => bytes.subarray(at * chunkSize, (at + 1) * chunkSize)));
}

export async function entriesOf(source: string | Readable, options?: ReadOptions) {
  const entries: Entry[] = [];
  for await (const batch of (await readDocuments(source, options)).batches) entries.push(...batch);
  return entries as (InputDocument & Partial<InputFailure>)[];
}

/** Reads content as if from a file of that name. */
export function read(name: string, content: Content, options?: ReadOptions) {
  return entriesOf(streamOf(content), { name, ...options });
}

export async function articleIn(name: string, content: Content) {
  const [{ title, text, error }] = await read(name, content);
  if (error) throw new Error(`${error.code}: ${error.message}`);
  return { title, text };
}

/** Each entry's text, or its error's code and place. */
export function outcomes(entries: Awaited<ReturnType<typeof entriesOf>>) {
  return entries.map(({ text, error, place }) => (error ? `${error.code} at ${place}` : text));
}
