import { KeygistError } from '@keygist/core';
import { failure } from '../failures.js';
import { type Line, linesOf } from '../lines.js';
import { RecordReader } from '../records.js';
import type { Batches, Chunks, Entry, ReadOptions } from '../types.js';

/** An id past 2^53, such as a post's, would come back rounded and match nothing, so it keeps its digits as a string. */
function exactId(id: number, json: string): string | number {
  for (const [, digits] of json.matchAll(/(?<!\\)"\s*:\s*(-?\d{16,})\s*[,}]/g)) {
    if (Number(digits) === id) return digits;
  }
  return id;
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new KeygistError('INVALID_JSON', `not valid JSON (${(error as Error).message}); mend or remove the record`);
  }
}

/** Reads one record from its JSON. Blank space gives no entry. */
export function readJsonRecord(
  { text, fault }: Line,
  reader: RecordReader,
  place: string,
  defaultId = place,
): Entry | undefined {
  try {
    if (fault) throw fault;
    // Trimming also drops the byte-order marks that joined files leave between records.
    const json = text.trim();
    if (json === '') return undefined;
    const entry = reader.read(parse(json), place, defaultId);
    if (typeof entry.id === 'number' && Math.abs(entry.id) > Number.MAX_SAFE_INTEGER)
      entry.id = exactId(entry.id, json);
    return entry;
  } catch (error) {
    return failure(error, place, defaultId);
  }
}

export async function* readJsonLines(utf8: Chunks, name: string, options: ReadOptions): Batches {
  const reader = new RecordReader(options);
  let number = 0;
  for await (const lines of linesOf(utf8)) {
    const entries: Entry[] = [];
    for (const line of lines) {
      const entry = readJsonRecord(line, reader, `${name}:${++number}`);
      if (entry) entries.push(entry);
    }
    yield entries;
  }
  reader.finish();
}
