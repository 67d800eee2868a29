import { KeygistError, type Language, type TitledText } from '@keygist/core';
import { type Rules, textsOf } from '@keygist/core/internal';

/** One of several documents. It may have any other fields, to be grouped by. */
export interface CollectionRecord extends TitledText {
  /** Names it in the results. By default, its index does. */
  readonly id?: unknown;
  /** It is detected, unless this or the call's own `language` names it. */
  readonly language?: string | Language;
}

export interface Entry extends CollectionRecord {
  readonly id: unknown;
  readonly group?: unknown;
}

export const GROUP_BY_RULE: Rules[string] = {
  expects: 'the name of a field',
  accepts: (value) => typeof value === 'string',
};

function groupOf(record: object, field: string, at: number): unknown {
  const group = (record as Record<string, unknown>)[field];
  if (group !== undefined) return group;
  const found = Object.keys(record).map((name) => JSON.stringify(name));
  throw new KeygistError(
    'MISSING_FIELD',
    `Record ${at} has no field ${JSON.stringify(field)} to group by. It has ${found.join(', ')}.`,
  );
}

/** The records, checked, and each with its id and its group. */
export function entriesOf(records: Iterable<string | CollectionRecord>, groupBy?: string): Entry[] {
  if (typeof records !== 'object' || records === null || !(Symbol.iterator in records)) {
    throw new KeygistError('INVALID_INPUT', 'The documents must be an array of strings, or of { text } records.');
  }
  return Array.from(records, (given, at) => {
    const { title, text } = textsOf(given);
    const record: CollectionRecord = typeof given === 'string' ? { text } : given;
    const group = groupBy === undefined ? undefined : groupOf(record, groupBy, at);
    return { id: record.id ?? at, title, text, language: record.language, group };
  });
}
