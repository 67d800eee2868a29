import { latin1toString } from '@exodus/bytes/single-byte.js';
import { PendingRecord } from '../bytes.js';
import { failure } from '../failures.js';
import { checkTextSize, MAX_CONTAINER_BYTES, tooLarge } from '../limits.js';
import { rawLinesOf } from '../lines.js';
import { RecordReader } from '../records.js';
import type { Batches, Chunks, Entry, ReadOptions } from '../types.js';
import { read } from './mail.js';

/** The sender and the time, so that a line of the body that opens with "From" and was not escaped is no match. */
const SEPARATOR = /^From (?:\s*$|.*\b[A-Z][a-z]{2},? +(?:[A-Z][a-z]{2} +\d+|\d+ [A-Z][a-z]{2} \d+) +\d+:\d\d)/;
const ESCAPED = /^>+From /;
const [F, GREATER_THAN] = [0x46, 0x3e];

/** Cuts an mbox file into its messages, each a record. */
export async function* readMailbox(chunks: Chunks, name: string, options: ReadOptions): Batches {
  const reader = new RecordReader(options);
  const pending = new PendingRecord(MAX_CONTAINER_BYTES);
  let number = 0;
  let firstLine = 1;

  async function takeMessage(): Promise<Entry[]> {
    const bytes = pending.take();
    const place = `${name}:${firstLine}`;
    try {
      if (!bytes) throw tooLarge('the message', MAX_CONTAINER_BYTES);
      if (bytes.every((byte) => byte <= 0x20)) return [];
      const { title, text, fields } = await read(bytes);
      return [reader.read({ ...fields, title, text: checkTextSize(text) }, place)];
    } catch (error) {
      return [failure(error, place)];
    }
  }

  for await (const lines of rawLinesOf(chunks, MAX_CONTAINER_BYTES)) {
    const entries: Entry[] = [];
    for (const line of lines) {
      number++;
      if (!line) throw tooLarge(`line ${number}`, MAX_CONTAINER_BYTES);
      const opening = line[0] === F || line[0] === GREATER_THAN ? latin1toString(line.subarray(0, 300)) : '';
      if (SEPARATOR.test(opening)) {
        entries.push(...(await takeMessage()));
        firstLine = number;
      } else pending.add(ESCAPED.test(opening) ? line.subarray(1) : line);
    }
    yield entries;
  }
  yield await takeMessage();
  reader.finish();
}
