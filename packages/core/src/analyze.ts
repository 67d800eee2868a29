import type { Language } from '@keygist/languages';
import { english } from '@keygist/languages/en';
import { Flag, tokenize, type Tokens } from '@keygist/tokenizer';
import { int32Array, uint8Array } from './arrays.js';
import { restoreHyphens } from './broken-words.js';
import { markContent } from './content-words.js';
import { type Document, type Input, isDocument } from './document.js';
import { KeygistError } from './errors.js';
import { DOCUMENT_RULES, type DocumentOptions } from './options.js';
import { checkOptions } from './rules.js';
import { applyStopwords } from './stopwords.js';
import { type Vocabulary, withVocabulary } from './vocabulary.js';
import type { Word } from './word.js';

/** The most UTF-16 units in a document, its title included. */
export const MAX_DOCUMENT_LENGTH = 32 * 1024 * 1024;

function concatenate(title: Tokens, body: Tokens): Tokens {
  const offset = title.starts.length;
  const length = offset + body.starts.length;
  const sentences = title.sentenceStarts.length - 1;
  const joined = {
    starts: int32Array(length),
    ends: int32Array(length),
    flags: uint8Array(length),
    sentenceStarts: int32Array(sentences + body.sentenceStarts.length),
  };
  for (const field of ['starts', 'ends', 'flags'] as const) {
    joined[field].set(title[field]);
    joined[field].set(body[field], offset);
  }
  joined.sentenceStarts.set(title.sentenceStarts);
  body.sentenceStarts.forEach((token, sentence) => (joined.sentenceStarts[sentences + sentence] = offset + token));
  return joined;
}

function read(title: string, text: string, language: Language, vocabulary: Vocabulary): Document {
  const head = title ? tokenize(title, { language }) : undefined;
  const body = tokenize(text, { language });
  const { starts, ends, flags, sentenceStarts } = head ? concatenate(head, body) : body;
  const length = starts.length;
  const bodyToken = length - body.starts.length;
  const words = new Array<Word>(length);
  let seenFlags = 0;
  for (let token = 0; token < length; token++) {
    words[token] = vocabulary.intern(token < bodyToken ? title : text, starts[token], ends[token]);
    seenFlags |= flags[token];
  }
  if (seenFlags & Flag.Broken) {
    const spellingOf = (token: number): string => (token < bodyToken ? title : text).slice(starts[token], ends[token]);
    restoreHyphens(words, flags, spellingOf, vocabulary);
  }
  const terms = int32Array(length);
  return {
    text,
    title,
    language,
    length,
    bodyToken,
    bodySentence: sentenceStarts.length - body.sentenceStarts.length,
    sentenceCount: sentenceStarts.length - 1,
    starts,
    ends,
    flags,
    sentenceStarts,
    words,
    terms,
    termCount: vocabulary.numberTerms(words, terms),
    content: markContent({ starts, ends, flags, sentenceStarts, words, language }),
    original: undefined,
    vocabulary,
    memo: [],
  };
}

/** The title and text of any input, once they are known to be usable. */
export function textsOf(input: Input): { title: string; text: string } {
  const text: unknown = typeof input === 'string' ? input : input?.text;
  const title: unknown = typeof input === 'string' ? '' : (input?.title ?? '');
  if (typeof text !== 'string' || typeof title !== 'string') {
    throw new KeygistError('INVALID_INPUT', 'The input must be a string, a { title, text } of strings, or a Document.');
  }
  if (title.length + text.length > MAX_DOCUMENT_LENGTH) {
    const message = `The document is over the limit of ${MAX_DOCUMENT_LENGTH} characters. Split it into parts.`;
    throw new KeygistError('INPUT_TOO_LARGE', message);
  }
  return { title, text };
}

/** `analyze` for options that have been checked already, and may hold others. */
export function toDocument(input: Input, { language, stopwords }: DocumentOptions): Document {
  if (isDocument(input) && (!language || language === input.language)) {
    return stopwords ? applyStopwords(input, stopwords) : input;
  }
  const { title, text } = textsOf(input);
  const chosen = language ?? english;
  const document = withVocabulary(chosen, (vocabulary) => read(title, text, chosen, vocabulary));
  return stopwords ? applyStopwords(document, stopwords) : document;
}

/** Reads a text once, for any number of methods to share. */
export function analyze(input: Input, options: DocumentOptions = {}): Document {
  checkOptions('analyze', options, DOCUMENT_RULES);
  return toDocument(input, options);
}
