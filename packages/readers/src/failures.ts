import { isKeygistError, KeygistError } from '@keygist/core';
import type { InputFailure, RecordId } from './types.js';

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

function describe(error: unknown): InputFailure['error'] {
  if (isKeygistError(error)) return { code: error.code, message: oneLine(error.message) };
  const { code = '', message } = error as NodeJS.ErrnoException;
  const fault = SYSTEM_FAULTS.get(code) ?? ['UNREADABLE_FILE', `cannot be read: ${oneLine(message)}`];
  return { code: fault[0], message: fault[1] };
}

export function failure(error: unknown, place: string, id: RecordId = place): InputFailure {
  return { id, place, error: describe(error) };
}

export function asError({ place, error }: InputFailure): KeygistError {
  return new KeygistError(error.code, `${oneLine(place)}: ${error.message}`);
}
