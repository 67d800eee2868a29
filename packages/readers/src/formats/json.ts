import { KeygistError } from '@keygist/core';
import { bytesOf, LINE_FEED, PendingRecord } from '../bytes.js';
import { lineOf } from '../lines.js';
import { RecordReader } from '../records.js';
import type { Batches, Chunks, Entry, ReadOptions } from '../types.js';
import { readJsonRecord } from './jsonl.js';

const [QUOTE, BACKSLASH, COMMA, SPACE, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = bytesOf('"\\, []{}');

interface RawRecord {
  bytes: Uint8Array | undefined;
  line: number;
}

/**
 * Cuts JSON into records: the items of a top-level list, or top-level objects. It only counts brackets
 * and leaves the parsing to `JSON.parse`, so that a list of any length streams and a broken item fails alone.
 */
class RecordCutter {
  inList = false;
  private readonly pending = new PendingRecord();
  private line = 1;
  /** Zero between records. */
  private firstLine = 0;
  private depth = 0;
  private inString = false;
  private escaped = false;
  private atLineStart = false;
  private afterObject = false;

  cut(chunk: Uint8Array): RawRecord[] {
    const records: RawRecord[] = [];
    let start = 0;
    for (let index = 0; index < chunk.length; index++) {
      const byte = chunk[index];
      if (this.atLineStart && this.showsCut(byte)) {
        this.pending.add(chunk.subarray(start, index));
        records.push(this.take());
      }
      this.atLineStart = byte === LINE_FEED;
      if (this.atLineStart) this.line++;
      else if (byte > SPACE) this.afterObject = byte === CLOSE_OBJECT;
      if (this.firstLine === 0) {
        if (!this.startsRecord(byte)) continue;
        this.firstLine = this.line;
        start = index;
      }
      if (!this.endsRecord(byte)) continue;
      // A bare value is ended by the mark after it, which is no part of it.
      const bare = byte === COMMA || this.depth < 0;
      if (this.depth < 0) this.inList = false;
      this.pending.add(chunk.subarray(start, bare ? index : index + 1));
      records.push(this.take());
    }
    if (this.firstLine > 0) this.pending.add(chunk.subarray(start));
    return records;
  }

  rest(): RawRecord[] {
    return this.firstLine > 0 ? [this.take()] : [];
  }

  private take(): RawRecord {
    const record = { bytes: this.pending.take(), line: this.firstLine };
    this.firstLine = this.depth = 0;
    this.inString = this.escaped = false;
    return record;
  }

  /** An object that opens a line where JSON allows none is the next record, so the one before was cut short. */
  private showsCut(byte: number): boolean {
    return byte === OPEN_OBJECT && this.firstLine > 0 && (this.inString || this.afterObject);
  }

  private startsRecord(byte: number): boolean {
    if (byte !== (this.inList ? CLOSE_LIST : OPEN_LIST)) return byte > SPACE && byte !== COMMA;
    this.inList = !this.inList;
    return false;
  }

  private endsRecord(byte: number): boolean {
    if (this.inString) {
      this.inString = this.escaped || byte !== QUOTE;
      this.escaped = !this.escaped && byte === BACKSLASH;
    } else if (byte === QUOTE) this.inString = true;
    else if (byte === OPEN_LIST || byte === OPEN_OBJECT) this.depth++;
    else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) return --this.depth <= 0;
    else if (byte === COMMA) return this.depth === 0 && this.inList;
    return false;
  }
}

export async function* readJson(utf8: Chunks, name: string, options: ReadOptions): Batches {
  const reader = new RecordReader(options);
  const cutter = new RecordCutter();
  let count = 0;
  const read = ({ bytes, line }: RawRecord): Entry | Entry[] =>
    readJsonRecord(lineOf(bytes), reader, `${name}:${line}`, `${name}#${++count}`) ?? [];
  for await (const chunk of utf8) yield cutter.cut(chunk).flatMap(read);
  const rest = cutter.rest();
  yield rest.flatMap(read);
  if (cutter.inList && rest.length === 0) {
    throw new KeygistError('INVALID_JSON', 'the list has no closing "]"; check whether the file was cut short');
  }
  reader.finish();
}
