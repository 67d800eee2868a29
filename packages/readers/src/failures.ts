import { isKeygistError, KeygistError } from '@keygist/core';
import { optionError } from '@keygist/core/internal';
import type { InputDocument, InputFailure, RecordId } from './types.js';

type Wording = Parameters<typeof optionError>[1];

const SYSTEM_FAULTS = new Map<string, [code: string, message: string]>([
  ['ENOENT', ['FILE_NOT_FOUND', 'no such file or folder; check the path']],
  ['ENOTDIR', ['FILE_NOT_FOUND', 'no such file or folder; check the path']],
  ['EACCES', ['UNREADABLE_FILE', 'permission denied; check who may read it']],
  ['EISDIR', ['UNREADABLE_FILE', 'this is a folder; name a file']],
  ['Z_BUF_ERROR', ['DAMAGED_FILE', 'the gzip data is cut short; copy or download the file again']],
  ['Z_DATA_ERROR', ['DAMAGED_FILE', 'the gzip data is damaged; copy or download the file again']],
]);

/** Messages quote the input, so its line breaks and control codes must not survive. */
function oneLine(message: string): string {
  return message.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');
}

/** Bad input whose remedy is an option. */
export function errorWithRemedy(code: string, option: string, wording: (name: string) => string): KeygistError {
  return Object.assign(
    optionError(option, (nameOf) => wording(nameOf(option))),
    { code },
  );
}

/** The wording is hidden, so that a failure can still be posted to a worker or written as JSON. */
function describeOwn({ code, message, wordedWith }: KeygistError): InputFailure['error'] {
  const described = { code, message: oneLine(message) };
  if (!wordedWith) return described;
  const value: Wording = (nameOf) => oneLine(wordedWith(nameOf));
  return Object.defineProperty(described, 'wordedWith', { value });
}

function describe(error: unknown): InputFailure['error'] {
  if (isKeygistError(error)) return describeOwn(error);
  const { code = '', message } = error as Error & { code?: string };
  const fault = SYSTEM_FAULTS.get(code) ?? ['UNREADABLE_FILE', `cannot be read: ${oneLine(message)}`];
  return { code: fault[0], message: fault[1] };
}

export function failure(error: unknown, place: string, id: RecordId = place): InputFailure {
  return { id, place, error: describe(error) };
}

/** One line that says which part of a document could not be read, if any. */
export function noticeOf({ place, unreadPages: pages }: InputDocument): string | undefined {
  if (!pages) return undefined;
  const lost = pages.length > 1 ? `pages ${pages.join(', ')} are pictures` : `page ${pages[0]} is a picture`;
  return `${place}: ${lost}, whose words are not read; if they matter, run the PDF through OCR (such as ocrmypdf)`;
}

export function asError({ place, error: { code, message, wordedWith } }: InputFailure): KeygistError {
  const error = new KeygistError(code, `${oneLine(place)}: ${message}`);
  if (!wordedWith) return error;
  const placed: Wording = (nameOf) => `${oneLine(place)}: ${wordedWith(nameOf)}`;
  return Object.assign(error, { wordedWith: placed });
}
