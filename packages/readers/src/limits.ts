import { KeygistError } from '@keygist/core';

const MEBIBYTE = 1024 * 1024;

/** The most text that one document may hold, counted as UTF-8. */
export const MAX_DOCUMENT_BYTES = 32 * MEBIBYTE;

/** UTF-16 takes two bytes for what UTF-8 writes in one, and two more for its mark. */
export const MAX_ENCODED_BYTES = 2 * MAX_DOCUMENT_BYTES + 2;

/** A PDF or DOCX holds pictures and layout beside its text, so the file and its unpacked markup get more room. */
export const MAX_CONTAINER_BYTES = 128 * MEBIBYTE;

export function tooLarge(subject = 'the document', limit = MAX_DOCUMENT_BYTES): KeygistError {
  return new KeygistError(
    'INPUT_TOO_LARGE',
    `${subject} is over the limit of ${limit / MEBIBYTE} MiB; split it into smaller documents`,
  );
}

export function checkTextSize(text: string, subject?: string): string {
  const mayBeOver = text.length * 3 > MAX_DOCUMENT_BYTES;
  if (mayBeOver && new TextEncoder().encode(text).length > MAX_DOCUMENT_BYTES) throw tooLarge(subject);
  return text;
}
