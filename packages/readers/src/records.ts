import { KeygistError } from '@keygist/core';
import { errorWithRemedy, failure } from './failures.js';
import { fieldChooser, fieldFinder, isFields, missingField, namedFields } from './fields.js';
import type { FieldFinder, FieldOption } from './fields.js';
import type { Entry, Fields, InputDocument, ReadOptions, RecordId } from './types.js';

function kindOf(value: unknown): string {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}

function notAString(subject: string, value: unknown, option: FieldOption): KeygistError {
  return errorWithRemedy(
    'INVALID_RECORD',
    option,
    (name) => `${subject} is ${kindOf(value)}, not a string; mend the record, or name another field with ${name}`,
  );
}

/** A stated language, unless it is `und`, the code for none, which keygist's own output has too. */
export function statedLanguage(value: unknown): string | undefined {
  const code = typeof value === 'string' ? value.trim() : '';
  return code === '' || code.toLowerCase() === 'und' ? undefined : code;
}

/** Turns the records of one file into entries. */
export class RecordReader {
  private readonly textField: string;
  private readonly find: Record<'text' | 'title' | 'id' | 'language', FieldFinder>;
  private readonly withChosenFields: (document: InputDocument) => Entry;
  /** The fields that were asked for and that no record has had yet. */
  private awaited: { option: FieldOption; name: string; find: FieldFinder }[];
  private firstNames: string[] | undefined;

  constructor(options: ReadOptions) {
    this.textField = options.textField ?? 'text';
    this.find = {
      text: fieldFinder(this.textField),
      title: fieldFinder(options.titleField ?? 'title'),
      id: fieldFinder(options.idField ?? 'id'),
      language: fieldFinder('language'),
    };
    this.withChosenFields = fieldChooser(options);
    this.awaited = namedFields(options)
      .filter(([option]) => option !== 'groupField')
      .map(([option, name]) => ({ option, name, find: fieldFinder(name) }));
  }

  read(record: unknown, place: string, defaultId = place): Entry {
    if (!isFields(record)) {
      const message = `the record is ${kindOf(record)}; write it as an object such as {"${this.textField}": "…"}`;
      return failure(new KeygistError('INVALID_RECORD', message), place, defaultId);
    }
    this.firstNames ??= Object.keys(record);
    if (this.awaited.length > 0) this.awaited = this.awaited.filter(({ find }) => find(record) === undefined);
    const given = this.find.id(record) as RecordId | null | undefined;
    const id = given === '' ? defaultId : (given ?? defaultId);
    const text = this.find.text(record);
    if (typeof text !== 'string') return failure(this.textFault(text, record), place, id);
    const document: InputDocument = { id, place, text, fields: record };
    const title = this.find.title(record);
    if (typeof title === 'object' && title !== null)
      return failure(notAString('the title', title, 'titleField'), place, id);
    if (title) document.title = String(title).trim();
    const language = statedLanguage(this.find.language(record));
    if (language) document.language = language;
    return this.withChosenFields(document);
  }

  /** Any one record may lack a title or an id, but a field that was asked for and never came is a slip. */
  finish(): void {
    const slip = this.awaited.at(0);
    if (slip && this.firstNames)
      throw missingField(`no record has a field "${slip.name}"`, this.firstNames, slip.option);
  }

  private textFault(text: unknown, record: Fields): KeygistError {
    if (text === undefined) return missingField(`no field "${this.textField}"`, Object.keys(record), 'textField');
    return notAString(`the field "${this.textField}"`, text, 'textField');
  }
}
