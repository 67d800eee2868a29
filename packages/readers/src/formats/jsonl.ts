import { isUtf8 } from 'node:buffer';
import { LINE_FEED, PendingRecord } from '../bytes.js';
import { MAX_DOCUMENT_BYTES } from '../limits.js';
import { RecordReader } from '../records.js';
import type { Batches, Chunks, Entry, ReadOptions } from '../types.js';
import { readJsonRecord } from './json-record.js';

/** Text, or bytes that have yet to be checked, or undefined for a line past the limit. */
type Line = string | Buffer | undefined;

/** The lines that each chunk completes. */
async function* linesOf(utf8: Chunks): AsyncGenerator<Line[]> {
  const pending = new PendingRecord();
  for await (const chunk of utf8) {
    const lines: Line[] = [];
    let start = chunk.indexOf(LINE_FEED) + 1;
    if (start > 0) {
      pending.add(chunk.subarray(0, start - 1));
      lines.push(pending.take());
      const valid = isUtf8(chunk.subarray(start, chunk.lastIndexOf(LINE_FEED)));
      for (let end; (end = chunk.indexOf(LINE_FEED, start)) >= 0; start = end + 1) {
        if (end - start > MAX_DOCUMENT_BYTES) lines.push(undefined);
        else lines.push(valid ? chunk.toString('utf8', start, end) : chunk.subarray(start, end));
      }
    }
    pending.add(chunk.subarray(start));
    yield lines;
  }
  yield [pending.take()];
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
