import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';

export interface KeyphraseRecord {
  id: string;
  title?: string;
  text: string;
  language?: string;
  keyphrases: string[];
  authorKeyphrases?: string[];
  stemmed?: boolean;
}

export interface SummaryRecord {
  id: string;
  title?: string;
  text: string;
  language?: string;
  summaries: string[];
}

export interface TaggingRecord {
  id: string;
  text: string;
  sentences: { text: string; tokens: [form: string, penn: string, universal: string][] }[];
}

const folder = process.env.KEYGIST_DATA ?? fileURLToPath(new URL('../../../../shared/data', import.meta.url));

/** The path of a file in the data folder: `KEYGIST_DATA`, or `../shared/data` beside the checkout. */
export function dataPath(name: string): string {
  const path = resolve(folder, name);
  if (!existsSync(path)) throw new Error(`${path} is missing. Set KEYGIST_DATA to the evaluation data folder.`);
  return path;
}

/** The records of a set, named as in `keyphrases/inspec-train` or `cases.jsonl`. */
export function readCorpus<Entry>(name: string): Entry[] {
  const bytes = name.endsWith('.jsonl')
    ? readFileSync(dataPath(name))
    : gunzipSync(readFileSync(dataPath(`${name}.jsonl.gz`)));
  return bytes
    .toString()
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line) as Entry);
}
