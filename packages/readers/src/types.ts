import type { KeygistError } from '@keygist/core';
import type { InputFormat } from './choose-format.js';

export interface ReadOptions {
  /** Overrides the format that the file's name or first bytes suggest. */
  format?: InputFormat;
  /** A WHATWG label such as `windows-1252`. A byte-order mark wins over it. Default: UTF-8. */
  encoding?: string;
  /** The column or key that holds the text. Default: `text`. */
  textField?: string;
  /** The column or key that holds the title. Default: `title`. */
  titleField?: string;
  /** The column or key that holds the id. Default: `id`. */
  idField?: string;
  /** The field whose value becomes each document's `group`. A document without it is a failure. */
  groupField?: string;
  /** The fields whose values go into each document's `kept`. */
  keepFields?: readonly string[];
  /** What ids and messages call a stream. Default: `stdin`. */
  name?: string;
}

/** Any JSON value but null. */
export type RecordId = string | number | boolean | object;

export type Fields = Record<string, unknown>;

export interface Article {
  title?: string;
  text: string;
  /** The language that a record or front matter states, as written. */
  language?: string;
  /** The whole record, a message's headers, or the plain values of front matter. */
  fields?: Fields;
  /** The pages of a PDF that are pictures with next to no text, such as a cover or a scan. They count from 1. */
  unreadPages?: number[];
}

export interface InputDocument extends Article {
  id: RecordId;
  /** `file` for a whole file, and `file:line` for a record. */
  place: string;
  /** The value of `groupField`. */
  group?: unknown;
  /** The values of `keepFields`, with null for one that this document lacks. */
  kept?: Fields;
}

export interface InputFailure {
  id: RecordId;
  place: string;
  /** The message is one line with the cause and the remedy. It does not repeat the place. */
  error: Pick<KeygistError, 'code' | 'message' | 'wordedWith'>;
}

export type Entry = InputDocument | InputFailure;

export type Chunks = AsyncIterable<Uint8Array>;

/** Entries come in arrays, one for each chunk of input, because an await for each short record costs more than reading it. */
export type Batches = AsyncIterable<Entry[]>;
