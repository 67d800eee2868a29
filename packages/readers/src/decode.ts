import { getBOMEncoding, normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';
import type { KeygistError } from '@keygist/core';
import { optionError } from '@keygist/core/internal';
import { bytesOf, peekBytes } from './bytes.js';
import { errorWithRemedy } from './failures.js';
import { checkTextSize, MAX_ENCODED_BYTES, tooLarge } from './limits.js';
import type { Chunks } from './types.js';

export const OPENING_BYTES = 4096;

// eslint-disable-next-line no-control-regex
const BINARY_CODES = /[\0-\x07\x0e-\x1a\x1c-\x1f]/g;

/** Knows all but the East Asian encodings, until `prepareEncoding` has loaded their tables. */
let StandardDecoder = TextDecoder;
let loading: Promise<{ TextDecoder: typeof TextDecoder }> | undefined;

/** Checks an encoding's name, and loads what decodes it. */
export async function prepareEncoding(encoding: string | undefined): Promise<void> {
  if (encoding === undefined) return;
  if ((normalizeEncoding(encoding) ?? 'replacement') === 'replacement') {
    throw optionError(
      'encoding',
      (nameOf) =>
        `unknown encoding ${JSON.stringify(encoding)}; give ${nameOf('encoding')} a name such as utf-8, utf-16le, windows-1252 or shift_jis`,
    );
  }
  loading ??= import('@exodus/bytes/encoding.js');
  StandardDecoder = (await loading).TextDecoder;
}

export function notDecodable(encoding = 'UTF-8'): KeygistError {
  return errorWithRemedy(
    'INVALID_ENCODING',
    'encoding',
    (name) =>
      `the bytes are not valid ${encoding}; name the encoding with ${name} (such as windows-1252), or save the file as UTF-8`,
  );
}

type Decoder = InstanceType<typeof TextDecoder>;

function decoderFor(head: Uint8Array, encoding: string | undefined, fatal: boolean): Decoder {
  return new StandardDecoder(getBOMEncoding(head) ?? encoding, { fatal });
}

function decodeWith(decoder: Decoder, bytes: Uint8Array | undefined, stream: boolean): string {
  try {
    return decoder.decode(bytes, { stream });
  } catch {
    throw notDecodable(decoder.encoding.toUpperCase());
  }
}

/** The start of a text, for telling what it is. Bad bytes pass. */
export function openingOf(head: Uint8Array, encoding: string | undefined): string {
  return decoderFor(head, encoding, false).decode(head.subarray(0, OPENING_BYTES));
}

export function decodeText(bytes: Uint8Array, encoding: string | undefined): string {
  if (bytes.length > MAX_ENCODED_BYTES) throw tooLarge();
  return checkTextSize(decodeWith(decoderFor(bytes, encoding, true), bytes, false));
}

/**
 * The text as UTF-8 without a byte-order mark. UTF-8 input passes through unchecked,
 * so that a reader of records can blame a bad byte on one record and keep the others.
 */
export async function* toUtf8(source: Chunks, encoding: string | undefined): Chunks {
  const [head, chunks] = await peekBytes(source, 3);
  const decoder = decoderFor(head, encoding, true);
  if (decoder.encoding === 'utf-8') {
    let skip = getBOMEncoding(head) ? 3 : 0;
    for await (const chunk of chunks) {
      yield chunk.subarray(skip);
      skip = Math.max(0, skip - chunk.length);
    }
    return;
  }
  for await (const chunk of chunks) yield bytesOf(decodeWith(decoder, chunk, true));
  yield bytesOf(decodeWith(decoder, undefined, false));
}

/** Text may hold a stray control code, but in binary data about one byte in ten is one. */
export function refuseBinary(opening: string): void {
  if ((opening.match(BINARY_CODES)?.length ?? 0) <= 1 + opening.length * 0.04) return;
  throw errorWithRemedy(
    'BINARY_FILE',
    'encoding',
    (name) => `this is binary data, not text; export it as text, PDF or DOCX, or pass ${name} utf-16le if it is UTF-16`,
  );
}
