import type { Language } from '@keygist/languages';
import { english } from '@keygist/languages/en';
import { Flag, readContent } from '@keygist/tokenizer';
import { int32Array, uint8Array } from '../arrays.js';
import { restoreHyphens } from './broken-words.js';
import { markContent } from './content-words.js';
import { type Document, type Input, isDocument } from './document.js';
import { KeygistError } from '../errors.js';
import { DOCUMENT_RULES, type DocumentOptions } from '../extraction/options.js';
import { checkOptions } from '../rules.js';
import { applyStopwords } from './stopwords.js';
import { type Vocabulary, withVocabulary } from '../words/vocabulary.js';
import type { Word } from '../words/word.js';

/** The most UTF-16 units in a document, its title included. */
export const MAX_DOCUMENT_LENGTH = 32 * 1024 * 1024;

function read(title: string, text: string, language: Language, vocabulary: Vocabulary): Document {
  const { tokens: buffer, bodyToken, bodySentence, speakers } = readContent(title, text, language);
  const { count: length, fingerprints } = buffer;
  const sentenceCount = buffer.sentenceStarts.length;
  const starts = int32Array(length);
  const ends = int32Array(length);
  const flags = uint8Array(length);
  const sentenceStarts = int32Array(sentenceCount + 1);
  const columns = { keys: int32Array(length), marks: uint8Array(length) };
  const words = new Array<Word>(length);
  let seenFlags = 0;
  for (let token = 0; token < length; token++) {
    const start = (starts[token] = buffer.starts[token]);
    const end = (ends[token] = buffer.ends[token]);
    seenFlags |= flags[token] = buffer.flags[token];
    words[token] = vocabulary.intern(
      token < bodyToken ? title : text,
      start,
      end,
      fingerprints[2 * token],
      fingerprints[2 * token + 1],
      columns,
      token,
    );
  }
  for (let sentence = 0; sentence < sentenceCount; sentence++)
    sentenceStarts[sentence] = buffer.sentenceStarts[sentence];
  sentenceStarts[sentenceCount] = length;
  if (seenFlags & Flag.Broken)
    restoreHyphens({ title, text, bodyToken, starts, ends, flags }, words, columns, vocabulary);
  return {
    text,
    title,
    language,
    length,
    bodyToken,
    bodySentence,
    sentenceCount,
    starts,
    ends,
    flags,
    sentenceStarts,
    speakers,
    words,
    terms: columns.keys,
    termCount: vocabulary.keys.renumber(columns.keys),
    content: markContent({ flags, words, language }, columns.marks),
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
export function analyze(input: Input, options?: DocumentOptions): Document {
  if (options !== undefined) checkOptions('analyze', options, DOCUMENT_RULES);
  return toDocument(input, options ?? {});
}
