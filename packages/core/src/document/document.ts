import type { Language } from '@keygist/languages';
import { Flag, Kind, type Tokens } from '@keygist/tokenizer';
import { pooled, recycled } from '../arrays.js';
import type { Word } from '../words/word.js';

/**
 * A text read once, as parallel arrays with an entry for each token. The title's tokens come first. What is not content,
 * such as a speaker's label or a caption, has no tokens.
 */
export interface Document extends Tokens {
  readonly text: string;
  readonly title: string;
  readonly language: Language;
  /** The number of tokens, punctuation included. */
  readonly length: number;
  /** The first token and the first sentence after the title. */
  readonly bodyToken: number;
  readonly bodySentence: number;
  readonly sentenceCount: number;
  /** Who speaks each sentence of a transcript. Empty for any other text. */
  readonly speakers: readonly (string | undefined)[];
  readonly words: readonly Word[];
  /** Each token's `Word.id`, which finds what is cached on a word with no visit to the word. */
  readonly wordIds: Int32Array;
  /** Each token's term. Variants of a word share one; terms are numbered as they first appear. */
  readonly terms: Int32Array;
  readonly termCount: number;
  /** 1 for a word that is not a stop word, 0 for any other token. */
  readonly content: Uint8Array;
  /** This document under its language's own stop list, if a caller's list has changed `content`. */
  readonly original: Document | undefined;
  /** What `Word.id` is relative to: the key for anything cached by word. */
  readonly vocabulary: object;
  /** What has been worked out for this document, such as its tags, by whatever worked it out. */
  readonly memo: { key: object; value: unknown }[];
}

export interface TitledText {
  readonly title?: string;
  readonly text: string;
}

export type Input = string | TitledText | Document;

/** UTF-16 offsets into the caller's own text or title. */
export interface Span {
  field: 'text' | 'title';
  start: number;
  end: number;
}

export function isDocument(input: Input): input is Document {
  return typeof input === 'object' && input !== null && 'terms' in input && 'sentenceStarts' in input;
}

/** `pooled`, unless an input is a caller's own Document, which keeps the arrays that are worked out for it. */
export function pooledFor<Result>(inputs: readonly Input[], work: () => Result): Result {
  return inputs.some(isDocument) ? work() : pooled(work);
}

/** `pooledFor`, or `recycled` for a string with no object or function among its options: then no caller's code runs. */
export function recycledFor<Result>(input: Input, options: object, work: () => Result): Result {
  let isPlain = typeof input === 'string';
  for (const name in options) isPlain &&= !['object', 'function'].includes(typeof options[name as keyof object]);
  return isPlain ? recycled(work) : pooledFor([input], work);
}

/** Written out, because to overwrite a field of a spread makes V8 throw away all the code that reads documents. */
function copyWith(document: Document, content: Uint8Array, termCount: number, original?: Document): Document {
  const { text, title, language, length, bodyToken, bodySentence, sentenceCount, starts, ends, flags } = document;
  const { sentenceStarts, speakers, words, wordIds, terms, vocabulary, memo } = document;
  // prettier-ignore
  return {
    text, title, language, length, bodyToken, bodySentence, sentenceCount, starts, ends, flags,
    sentenceStarts, speakers, words, wordIds, terms, termCount, content, original, vocabulary, memo,
  };
}

/** The same document with other words for its content. */
export function withContent(document: Document, content: Uint8Array): Document {
  return copyWith(document, content, document.termCount, document.original ?? document);
}

/** The same document, once its terms have been numbered again. */
export function withTermCount(document: Document, termCount: number): Document {
  return copyWith(document, document.content, termCount, document.original);
}

/** The token's `Kind`. */
export function kindOf(document: Pick<Tokens, 'flags'>, token: number): number {
  return document.flags[token] & Flag.Kind;
}

export function isWord(document: Pick<Tokens, 'flags'>, token: number): boolean {
  return kindOf(document, token) === Kind.Word;
}

/** Whether a phrase can run into this token from the one before. */
export function continues(document: Pick<Tokens, 'flags'>, token: number): boolean {
  return token < document.flags.length && (document.flags[token] & Flag.Barrier) === 0;
}

/** The place of the tokens from `start` up to `end`. */
export function spanOf(document: Document, start: number, end: number): Span {
  return {
    field: start < document.bodyToken ? 'title' : 'text',
    start: document.starts[start],
    end: document.ends[end - 1],
  };
}
