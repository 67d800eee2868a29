export const INPUT_FORMATS = ['text', 'markdown', 'html', 'pdf', 'docx', 'json', 'jsonl', 'csv', 'tsv'] as const;

export type InputFormat = (typeof INPUT_FORMATS)[number];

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
  /** What ids and messages call a stream. Default: `stdin`. */
  name?: string;
}

/** Any JSON value but null. */
export type RecordId = string | number | boolean | object;

export interface Article {
  title?: string;
  text: string;
}

export interface InputDocument extends Article {
  id: RecordId;
  /** `file` for a whole file, and `file:line` for a record. */
  place: string;
  /** The record's `language` field, as written. */
  language?: string;
  /** The whole record, for JSON, JSONL, CSV and TSV. */
  fields?: Record<string, unknown>;
}

export interface InputFailure {
  id: RecordId;
  place: string;
  /** The message is one line with the cause and the remedy. It does not repeat the place. */
  error: { code: string; message: string };
}

export type Entry = InputDocument | InputFailure;

export type Chunks = AsyncIterable<Buffer>;

/** Entries come in arrays, one for each chunk of input, because an await for each short record costs more than reading it. */
export type Batches = AsyncIterable<Entry[]>;
