import type { Readable } from 'node:stream';
import { KeygistError } from '@keygist/core';
import { asError, failure } from '../failures.js';
import { listFiles } from './folder.js';
import { INSPEC_ABSTRACT, readInspecRecord } from './inspec.js';
import { readDocuments } from './read-documents.js';
import { nameOf } from './streams.js';
import { foldName } from '../fields.js';
import type { InputDocument, ReadOptions } from '../types.js';

export interface LabelledDocument extends Omit<InputDocument, 'fields'> {
  keyphrases?: string[];
  authorKeyphrases?: string[];
  /** Whether the keyphrases are stems already. */
  stemmed?: boolean;
  summaries?: string[];
}

type Labels = 'keyphrases' | 'summaries';

const LISTS = ['keyphrases', 'authorKeyphrases', 'summaries'] as const;

function refusal(code: string, message: string, place: string): KeygistError {
  return asError(failure(new KeygistError(code, message), place));
}

function withLabels({ fields = {}, ...document }: InputDocument): LabelledDocument {
  const labelled: LabelledDocument = document;
  const byName = new Map(Object.entries(fields).map(([name, value]) => [foldName(name), value]));
  for (const name of LISTS) {
    const list = byName.get(foldName(name)) ?? undefined;
    if (list === undefined) continue;
    if (!Array.isArray(list) || !list.every((item) => typeof item === 'string')) {
      throw refusal('INVALID_RECORD', `"${name}" must be a JSON list of strings`, document.place);
    }
    labelled[name] = list;
  }
  const stemmed = byName.get('stemmed') ?? false;
  if (typeof stemmed !== 'boolean') throw refusal('INVALID_RECORD', '"stemmed" must be true or false', document.place);
  if (stemmed) labelled.stemmed = true;
  return labelled;
}

function inspecAbstracts(source: string | Readable): string[] {
  if (typeof source !== 'string') return [];
  const { folder, files } = listFiles(source, { glob: `*${INSPEC_ABSTRACT}` });
  return folder ? files.flatMap((file) => ('path' in file ? file.path : [])) : [];
}

async function* labelledDocuments(source: string | Readable, options: ReadOptions): AsyncGenerator<LabelledDocument> {
  const abstracts = inspecAbstracts(source);
  for (const path of abstracts) yield readInspecRecord(path, options);
  if (abstracts.length > 0) return;
  for await (const batch of (await readDocuments(source, options)).batches) {
    for (const entry of batch) {
      if ('error' in entry) throw asError(entry);
      yield withLabels(entry);
    }
  }
}

/**
 * Reads a labelled set, JSON records or a folder of the Inspec archive, in which every record has the given labels.
 * The first broken record throws, because a score over part of a set would mislead.
 */
export async function readLabelled<Name extends Labels>(
  source: string | Readable,
  labels: Name,
  options: ReadOptions = {},
): Promise<(LabelledDocument & Record<Name, string[]>)[]> {
  const documents: (LabelledDocument & Record<Name, string[]>)[] = [];
  for await (const document of labelledDocuments(source, options)) {
    if (document[labels] === undefined) {
      const message = `no "${labels}"; labelled data is JSONL records such as {"text": "…", "${labels}": ["…"]}, or an unpacked Inspec folder for keyphrases`;
      throw refusal('MISSING_FIELD', message, document.place);
    }
    documents.push(document as LabelledDocument & Record<Name, string[]>);
  }
  if (documents.length === 0)
    throw refusal('EMPTY_DATA', 'there are no records; check the path', nameOf(source, options));
  return documents;
}
