import { KeygistError } from '@keygist/core';
import { failure } from './failures.js';
import type { Entry, InputDocument, ReadOptions, RecordId } from './types.js';

type Fields = Record<string, unknown>;

const LISTED_NAMES = 12;
const LISTED_LENGTH = 40;

/** People vary the case of a name and the spaces around it, and write `_`, `-` or a space between its words. */
export function foldName(name: string): string {
  return name
    .normalize()
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ');
}

export function listNames(names: string[]): string {
  const listed = names.slice(0, LISTED_NAMES).map((name) => JSON.stringify(name.slice(0, LISTED_LENGTH)));
  return listed.join(', ') + (names.length > LISTED_NAMES ? ', …' : '') || 'none';
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function kindOf(value: unknown): string {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}

/** Finds a field by its exact name, then by its folded name, then as a dotted path into nested objects. */
function fieldFinder(name: string): (fields: Fields) => unknown {
  const folded = foldName(name);
  const path = name.split('.');
  // Records mostly repeat their keys, so a key is folded again only when it differs from the last at its position.
  const unrelated: string[] = [];
  return (fields) => {
    if (Object.hasOwn(fields, name)) return fields[name];
    let position = 0;
    for (const key in fields) {
      if (unrelated[position] !== key && foldName(key) === folded) return fields[key];
      unrelated[position++] = key;
    }
    let value: unknown = fields;
    for (const key of path) value = isFields(value) && Object.hasOwn(value, key) ? value[key] : undefined;
    return value;
  };
}

/** Turns the records of one file into entries. */
export class RecordReader {
  private readonly textField: string;
  private readonly find: Record<'text' | 'title' | 'id' | 'language', (fields: Fields) => unknown>;
  private readonly options: ReadOptions;
  private readonly seen = { record: false, title: false, id: false };

  constructor(options: ReadOptions) {
    this.options = options;
    this.textField = options.textField ?? 'text';
    this.find = {
      text: fieldFinder(this.textField),
      title: fieldFinder(options.titleField ?? 'title'),
      id: fieldFinder(options.idField ?? 'id'),
      language: fieldFinder('language'),
    };
  }

  read(record: unknown, place: string, defaultId = place): Entry {
    if (!isFields(record)) {
      const message = `the record is ${kindOf(record)}; write it as an object such as {"${this.textField}": "…"}`;
      return failure(new KeygistError('INVALID_RECORD', message), place, defaultId);
    }
    const given = this.find.id(record) as RecordId | null | undefined;
    const title = this.find.title(record);
    this.seen.record = true;
    this.seen.id ||= given !== undefined;
    this.seen.title ||= title !== undefined;
    const id = given === '' ? defaultId : (given ?? defaultId);
    const text = this.find.text(record);
    if (typeof text !== 'string') return failure(this.textFault(text, record), place, id);
    const document: InputDocument = { id, place, text, fields: record };
    if (typeof title === 'object' && title !== null) {
      const message = `the title is ${kindOf(title)}, not a string; name another field with --title-field`;
      return failure(new KeygistError('INVALID_RECORD', message), place, id);
    }
    if (title) document.title = String(title).trim();
    const language = this.find.language(record);
    if (typeof language === 'string' && language.trim()) document.language = language.trim();
    return document;
  }

  /** Any one record may lack a title or an id, but a field that was asked for and never came is a slip. */
  finish(): void {
    for (const role of ['title', 'id'] as const) {
      const name = this.options[`${role}Field`];
      if (name === undefined || this.seen[role] || !this.seen.record) continue;
      throw new KeygistError('MISSING_FIELD', `no record has a field "${name}"; check --${role}-field`);
    }
  }

  private textFault(text: unknown, record: Fields): KeygistError {
    if (text === undefined) {
      const names = listNames(Object.keys(record));
      return new KeygistError(
        'MISSING_FIELD',
        `no field "${this.textField}" (found ${names}); name the one with the text with --text-field`,
      );
    }
    return new KeygistError(
      'INVALID_RECORD',
      `the field "${this.textField}" is ${kindOf(text)}, not a string; mend the record, or name another field with --text-field`,
    );
  }
}
