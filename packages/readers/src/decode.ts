import { isUtf8 } from 'node:buffer';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { KeygistError } from '@keygist/core';
import { peekBytes } from './bytes.js';
import type { Chunks } from './types.js';

const TEXT_CONTROLS = [...Buffer.from('\b\t\n\v\f\r\x1b')];

export function checkEncoding(encoding: string | undefined): void {
  try {
    new TextDecoder(encoding);
  } catch {
    throw new KeygistError(
      'INVALID_OPTION',
      `unknown encoding ${JSON.stringify(encoding)}; give --encoding a name such as utf-8, utf-16le, windows-1252 or shift_jis`,
    );
  }
}

function notDecodable(encoding = 'UTF-8'): KeygistError {
  return new KeygistError(
    'INVALID_ENCODING',
    `the bytes are not valid ${encoding}; name the encoding with --encoding (such as windows-1252), or save the file as UTF-8`,
  );
}

/**
 * The text as UTF-8 without a byte-order mark. UTF-8 input passes through unchecked,
 * so that a reader of records can blame a bad byte on one record and keep the others.
 */
export async function* toUtf8(source: Chunks, encoding: string | undefined): Chunks {
  const [head, chunks] = await peekBytes(source, 3);
  const marked = getBOMEncoding(head);
  const decoder = new TextDecoder(marked ?? encoding, { fatal: true });
  if (decoder.encoding === 'utf-8') {
    let skip = marked ? 3 : 0;
    for await (const chunk of chunks) {
      yield chunk.subarray(skip);
      skip = Math.max(0, skip - chunk.length);
    }
    return;
  }
  try {
    for await (const chunk of chunks) yield Buffer.from(decoder.decode(chunk, { stream: true }));
    yield Buffer.from(decoder.decode());
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw code === 'ERR_ENCODING_INVALID_ENCODED_DATA' ? notDecodable(decoder.encoding) : error;
  }
}

/** Text may hold a stray control code, but in binary data about one byte in ten is one. */
export function refuseBinary(bytes: Buffer): void {
  const sample = bytes.subarray(0, 4096);
  const controls = sample.filter((byte) => byte < 0x20 && !TEXT_CONTROLS.includes(byte)).length;
  if (controls <= 1 + sample.length * 0.04) return;
  throw new KeygistError(
    'BINARY_FILE',
    'this is binary data, not text; export it as text, PDF or DOCX, or pass --encoding utf-16le if it is UTF-16',
  );
}

export function decodeUtf8(bytes: Buffer): string {
  if (!isUtf8(bytes)) throw notDecodable();
  return bytes.toString();
}
