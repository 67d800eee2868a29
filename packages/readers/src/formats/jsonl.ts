import { linesOf } from '../lines.js';
import { RecordReader } from '../records.js';
import type { Batches, Chunks, Entry, ReadOptions } from '../types.js';
import { readJsonRecord } from './json-record.js';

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
