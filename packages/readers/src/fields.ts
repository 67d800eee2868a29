import type { KeygistError } from '@keygist/core';
import { errorWithRemedy, failure } from './failures.js';
import type { Entry, Fields, InputDocument, ReadOptions } from './types.js';

export type FieldOption = Extract<keyof ReadOptions, `${string}Field` | 'keepFields'>;
export type FieldFinder = (fields: Fields) => unknown;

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

function listNames(names: string[]): string {
  const listed = names.slice(0, LISTED_NAMES).map((name) => JSON.stringify(name.slice(0, LISTED_LENGTH)));
  return listed.join(', ') + (names.length > LISTED_NAMES ? ', …' : '') || 'none';
}

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Finds a field by its exact name, then by its folded name, then as a dotted path into nested objects. */
export function fieldFinder(name: string): FieldFinder {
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

export function missingField(lack: string, found: string[], option: FieldOption): KeygistError {
  return errorWithRemedy(
    'MISSING_FIELD',
    option,
    (name) => `${lack} (found ${listNames(found)}); name the right one with ${name}`,
  );
}

/** Each field that the options name outright, the text's aside, with its option. */
export function namedFields(options: ReadOptions): [option: FieldOption, name: string][] {
  return (['titleField', 'idField', 'groupField', 'keepFields'] as const).flatMap((option) =>
    [options[option] ?? []].flat().map((name): [FieldOption, string] => [option, name]),
  );
}

/** Makes the step that gives a document its `group` and `kept`. */
export function fieldChooser({ groupField, keepFields }: ReadOptions): (document: InputDocument) => Entry {
  const findGroup = groupField === undefined ? undefined : fieldFinder(groupField);
  const finders = keepFields?.map((name) => ({ name, find: fieldFinder(name) }));
  return (document) => {
    const { fields = {}, place, id } = document;
    if (finders) document.kept = Object.fromEntries(finders.map(({ name, find }) => [name, find(fields) ?? null]));
    if (!findGroup) return document;
    document.group = findGroup(fields);
    if (document.group !== undefined) return document;
    return failure(missingField(`no field "${groupField}"`, Object.keys(fields), 'groupField'), place, id);
  };
}
