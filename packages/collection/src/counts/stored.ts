import { KeygistError } from '@keygist/core';
import { compareText } from '../groups.js';
import { NO_PRINT, WORD_BINS } from './prints.js';
import type { TagCount } from './tag-counts.js';

const FORMAT = 'keygist-collection';
const VERSION = 1;

interface LanguageCounts {
  readonly code: string;
  readonly documents: number;
  readonly tags: readonly TagCount[];
}

/** A collection as plain data. */
export interface Counts {
  readonly languages: readonly LanguageCounts[];
  /** In rising order of bin. */
  readonly words: readonly (readonly [bin: number, documents: number])[];
  /** In rising order, each once for every document that has it. */
  readonly prints: Int32Array;
}

/** Each print is stored as its distance from the one before, which takes half the digits. */
export function writeCounts({ languages, words, prints }: Counts): string {
  const sorted = languages
    .map((language) => ({ ...language, tags: language.tags.toSorted(([one], [other]) => compareText(one, other)) }))
    .sort((one, other) => compareText(one.code, other.code));
  const steps = Array.from(prints, (print, at) => print - (at > 0 ? prints[at - 1] : 0));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, languages: sorted, words, prints: steps })}\n`;
}

function refuse(reason: string): never {
  throw new KeygistError('INVALID_COLLECTION', reason);
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

function isTag(tag: unknown): boolean {
  return Array.isArray(tag) && typeof tag[0] === 'string' && tag[0] !== '' && isCount(tag[1]) && isCount(tag[2]);
}

function isWordCount(word: unknown): boolean {
  return Array.isArray(word) && isCount(word[0]) && word[0] < WORD_BINS && isCount(word[1]);
}

function isListOf<Item>(list: unknown, isItem: (item: never) => boolean): list is Item[] {
  return Array.isArray(list) && list.every((item) => isItem(item as never));
}

function isLanguage(value: Partial<LanguageCounts> | null): boolean {
  return typeof value?.code === 'string' && isCount(value.documents) && isListOf(value.tags, isTag);
}

const DAMAGED = 'These counts are damaged or cut short. Count the documents again.';
const FOREIGN = 'These are not the counts of a keygist collection.';

function parseLine(line: string): Record<string, unknown> | null {
  try {
    return JSON.parse(line) as Record<string, unknown> | null;
  } catch {
    return refuse(line.includes(FORMAT) ? DAMAGED : FOREIGN);
  }
}

function countsOf(line: string): Counts {
  const { format, version, languages, words, prints: steps } = parseLine(line) ?? {};
  if (format !== FORMAT) refuse(FOREIGN);
  if (isCount(version) && version > VERSION)
    refuse(`These counts are of version ${version}. Upgrade keygist to read them.`);
  const whole =
    isListOf<LanguageCounts>(languages, isLanguage) &&
    isListOf<[number, number]>(words, isWordCount) &&
    isListOf<number>(steps, isCount);
  if (version !== VERSION || !whole) refuse(DAMAGED);
  let print = 0;
  const prints = Int32Array.from(steps, (step) => (print += step));
  return print < NO_PRINT ? { languages, words, prints } : refuse(DAMAGED);
}

/** Each set of counts starts a line, so files can be joined end to end, and one that a formatter has indented still opens. */
export function readCounts(text: string): Counts[] {
  return text
    .trim()
    .split(/\n(?=\ufeff?\{)/)
    .map((line) => countsOf(line.trim()));
}
