import { KeygistError } from '@keygist/core';
import { type InputDocument, readDocuments, readText } from '@keygist/readers';
import type { Pair } from '@keygist/rouge';
import { badUsage } from './errors.js';
import { nameOf, sourceOf } from './input.js';

interface PairOptions {
  encoding?: string;
  sentenceSeparator?: string;
}

const RECORD_FILE = /\.(jsonl?|ndjson)(\.gz)?$/i;
const RECORD_FORM = 'one file of JSONL records such as {"candidate": "…", "references": ["…"]}';

function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/(\r\n?|\n)$/, '').split(/\r\n?|\n/);
}

function toPair(texts: string[], { sentenceSeparator }: PairOptions): Pair {
  const [candidate, ...references] = texts.map((text) => text.replaceAll(sentenceSeparator ?? '\n', '\n'));
  return { candidate, references };
}

function notEmpty(pairs: Pair[], path: string): Pair[] {
  if (pairs.length > 0) return pairs;
  throw new KeygistError('EMPTY_DATA', `${nameOf(path)}: there are no summaries; check the path`);
}

async function readTexts(paths: string[], { encoding }: PairOptions): Promise<string[]> {
  const records = paths.find((path) => RECORD_FILE.test(path));
  if (records) throw badUsage(`${records} would be scored as plain text. Give text files, or ${RECORD_FORM}.`);
  const texts = [];
  for (const path of paths) texts.push(await readText(sourceOf(path), { encoding }));
  return texts;
}

/** The first file as the candidate, and the others as its references. */
export async function readPair(paths: string[], options: PairOptions): Promise<Pair> {
  return toPair(await readTexts(paths, options), options);
}

/** A pair for each line. A blank line is an empty summary, unless every file is blank from there on. */
export async function readLinePairs(paths: string[], options: PairOptions): Promise<Pair[]> {
  const files = (await readTexts(paths, options)).map(linesOf);
  const filled = files.map((lines) => lines.findLastIndex((line) => line.trim() !== '') + 1);
  const length = Math.max(...filled);
  const short = files.findIndex((lines) => lines.length < length);
  if (short >= 0) {
    const counts = `${nameOf(paths[filled.indexOf(length)])} has ${length} lines and ${nameOf(paths[short])} has ${files[short].length}`;
    throw new KeygistError('INVALID_INPUT', `${counts}; --lines needs a line in each file for each summary`);
  }
  const textsAt = (line: number): string[] => files.map((lines) => lines[line]);
  return notEmpty(
    Array.from({ length }, (_, line) => toPair(textsAt(line), options)),
    paths[0],
  );
}

function referencesOf({ fields, place }: InputDocument): string[] {
  if (!fields)
    throw badUsage(`${place} has nothing to be scored against. Add a REFERENCE file, or give ${RECORD_FORM}.`);
  const references = Object.keys(fields).flatMap((name) => (/^\s*references?\s*$/i.test(name) ? fields[name] : []));
  if (references.length > 0 && references.every((reference) => typeof reference === 'string')) return references;
  throw new KeygistError('INVALID_RECORD', `${place}: "references" must be a string or a list of one or more`);
}

/** A pair for each record. The first broken one throws, because a mean over part of a corpus would mislead. */
export async function readRecordPairs(path: string, options: PairOptions): Promise<Pair[]> {
  const { batches } = await readDocuments(sourceOf(path), { textField: 'candidate', encoding: options.encoding });
  const pairs: Pair[] = [];
  for await (const batch of batches) {
    for (const entry of batch) {
      if (!('error' in entry)) pairs.push(toPair([entry.text, ...referencesOf(entry)], options));
      else if (entry.error.code !== 'MISSING_FIELD')
        throw new KeygistError(entry.error.code, `${entry.place}: ${entry.error.message}`);
      else throw new KeygistError(entry.error.code, `${entry.place}: no "candidate"; give ${RECORD_FORM}`);
    }
  }
  return notEmpty(pairs, path);
}

/** A word and its stem on each line, as in WordNet's exception lists. */
export async function readStems(path: string | undefined, encoding?: string): Promise<Map<string, string> | undefined> {
  if (path === undefined) return undefined;
  const stems = new Map<string, string>();
  for (const [index, line] of linesOf(await readText(path, { encoding })).entries()) {
    const [word, stem] = line.trim().toLowerCase().split(/\s+/);
    if (stem) stems.set(word, stem);
    else if (word) throw new KeygistError('INVALID_INPUT', `${path}:${index + 1}: give a word and then its stem`);
  }
  return stems;
}
