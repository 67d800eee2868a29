import type { Language } from '@keygist/languages';
import { english } from '@keygist/languages/en';
import { mend } from './mend.js';
import { Scanner } from './scanner.js';
import { findSentences } from './sentences.js';
import { Flag, Kind, TokenBuffer, type Tokens } from './tokens.js';

export interface TokenizerOptions {
  readonly language?: Language;
}

/** A piece of the text, with its UTF-16 offsets. */
export interface Piece {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

let spare = new TokenBuffer();

/**
 * Reads a text's tokens, after those of `onto` if that is given. The buffer is lent until the next call, for a caller
 * that copies it into arrays of its own.
 */
export function scan(text: string, language: Language, onto?: TokenBuffer): TokenBuffer {
  const buffer = onto ?? spare;
  if (!onto) {
    buffer.count = 0;
    buffer.sentenceStarts = [];
  }
  const first = buffer.count;
  new Scanner(text, language, buffer).scan();
  findSentences(text, buffer, first, language);
  if (spare.oversized) spare = new TokenBuffer();
  return buffer;
}

/** Tokens and sentences as typed arrays of offsets into `text`. */
export function tokenize(text: string, { language = english }: TokenizerOptions = {}): Tokens {
  const { starts, ends, flags, sentenceStarts, count } = scan(text, language);
  return {
    starts: starts.slice(0, count),
    ends: ends.slice(0, count),
    flags: flags.slice(0, count),
    sentenceStarts: Int32Array.from([...sentenceStarts, count]),
  };
}

/** The sentences of `text`, exactly as it writes them. */
export function sentences(text: string, options?: TokenizerOptions): Piece[] {
  const { starts, ends, sentenceStarts } = tokenize(text, options);
  return Array.from(sentenceStarts.subarray(1), (next, sentence) => {
    const start = starts[sentenceStarts[sentence]];
    const end = ends[next - 1];
    return { text: text.slice(start, end), start, end };
  });
}

/** The words and numbers of `text`, mended. */
export function words(text: string, options?: TokenizerOptions): Piece[] {
  const { starts, ends, flags } = tokenize(text, options);
  const pieces: Piece[] = [];
  starts.forEach((start, token) => {
    const kind = flags[token] & Flag.Kind;
    const end = ends[token];
    if (kind === Kind.Word || kind === Kind.Number) pieces.push({ text: mend(text.slice(start, end)), start, end });
  });
  return pieces;
}
