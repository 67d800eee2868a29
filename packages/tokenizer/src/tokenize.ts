import type { Language } from '@keygist/languages';
import { english } from '@keygist/languages/en';
import { mend } from './mend.js';
import { Scanner } from './scanner.js';
import { findSentences } from './sentences.js';
import { outlineOf, rearrange, speakersOf } from './structure/index.js';
import { subjectStart } from './structure/subject.js';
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

/** The buffer is lent until the next call, for a caller that copies it into arrays of its own. */
function borrowBuffer(): TokenBuffer {
  spare.count = 0;
  spare.sentenceStarts = [];
  spare.broken = false;
  return spare;
}

function scan(text: string, language: Language, buffer: TokenBuffer, from = 0): TokenBuffer {
  const first = buffer.count;
  new Scanner(text, language, buffer).scan(from);
  findSentences(text, buffer, first, language);
  if (spare.oversized) spare = new TokenBuffer();
  return buffer;
}

export interface Content {
  /** The title's tokens, then the text's. The buffer is lent until the next call. */
  readonly tokens: TokenBuffer;
  /** The first token and the first sentence after the title. */
  readonly bodyToken: number;
  readonly bodySentence: number;
  /** Who speaks each sentence of a transcript. Empty for any other text. */
  readonly speakers: readonly (string | undefined)[];
}

/** Reads a title and a text, and leaves out what is not content: speaker labels, quoted replies, captions and the like. */
export function readContent(title: string, text: string, language: Language): Content {
  const tokens = title ? scan(title, language, borrowBuffer(), subjectStart(title, text)) : borrowBuffer();
  const bodyToken = tokens.count;
  const bodySentence = tokens.sentenceStarts.length;
  const outline = outlineOf(title, text, language, scan(text, language, tokens), bodySentence);
  rearrange(outline, false);
  return { tokens, bodyToken, bodySentence, speakers: speakersOf(outline) };
}

/** Tokens and sentences as typed arrays of offsets into `text`. */
export function tokenize(text: string, { language = english }: TokenizerOptions = {}): Tokens {
  const tokens = scan(text, language, borrowBuffer());
  rearrange(outlineOf('', text, language, tokens, 0), true);
  const { starts, ends, flags, sentenceStarts, count } = tokens;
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
