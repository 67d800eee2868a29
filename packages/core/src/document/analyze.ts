import type { Language } from '@keygist/languages';
import { english } from '@keygist/languages/en';
import { type Content, readContent, type TokenBuffer } from '@keygist/tokenizer';
import { int32Array, uint8Array } from '../arrays.js';
import { restoreHyphens } from './broken-words.js';
import { cutClitics } from './clitics.js';
import { markContent } from './content-words.js';
import { type Document, type Input, isDocument } from './document.js';
import { KeygistError } from '../errors.js';
import { DOCUMENT_RULES, type DocumentOptions } from '../extraction/options.js';
import { checkOptions } from '../rules.js';
import { applyStopwords } from './stopwords.js';
import { leaveRareWordsUnread, MOST_SPELLINGS, UNREAD } from '../words/rare-words.js';
import { hasClitics } from '../words/readings.js';
import { type Vocabulary, type WordColumns, withVocabulary } from '../words/vocabulary.js';
import type { Word } from '../words/word.js';

/** The most UTF-16 units in a document, its title included. */
export const MAX_DOCUMENT_LENGTH = 32 * 1024 * 1024;

/** A long text's tokens have a buffer that is not used again, so its arrays need no copy. */
function columnOf<Column extends Int32Array | Uint8Array>(
  { oversized, count }: TokenBuffer,
  column: Column,
  create: (length: number) => Column,
): Column {
  const used = column.subarray(0, count) as Column;
  if (oversized) return used;
  const copy = create(count);
  copy.set(used);
  return copy;
}

/** How many tokens are looked up together. */
const BLOCK = 512;

/** Fills `words` and `columns`, or gives false once the vocabulary has more than `most` spellings. */
function findWords(
  title: string,
  text: string,
  { tokens: { starts, ends, fingerprints }, bodyToken }: Content,
  vocabulary: Vocabulary,
  most: number,
  words: Word[],
  columns: WordColumns,
): boolean {
  for (let from = 0; from < words.length && vocabulary.size <= most; from += BLOCK) {
    const to = Math.min(from + BLOCK, words.length);
    vocabulary.findKnown(fingerprints, from, to, words, columns);
    for (let token = from; token < to; token++) {
      if (columns.keys[token] >= 0) continue;
      const source = token < bodyToken ? title : text;
      const low = fingerprints[2 * token];
      const high = fingerprints[2 * token + 1];
      words[token] = vocabulary.intern(source, starts[token], ends[token], low, high, columns, token);
    }
  }
  return vocabulary.size <= most;
}

function read(title: string, text: string, language: Language, vocabulary: Vocabulary): Document {
  const content = readContent(title, text, language);
  const { tokens, bodyToken, bodySentence, speakers } = content;
  const length = tokens.count;
  const sentenceCount = tokens.sentenceStarts.length;
  const sentenceStarts = int32Array(sentenceCount + 1);
  sentenceStarts.set(tokens.sentenceStarts);
  sentenceStarts[sentenceCount] = length;
  const starts = columnOf(tokens, tokens.starts, int32Array);
  const ends = columnOf(tokens, tokens.ends, int32Array);
  const columns = { ids: int32Array(length), keys: int32Array(length), marks: uint8Array(length) };
  const words = new Array<Word>(length);
  if (!findWords(title, text, content, vocabulary, MOST_SPELLINGS, words, columns)) {
    leaveRareWordsUnread(tokens);
    vocabulary.internSpelling(UNREAD, columns, 0);
    findWords(title, text, content, vocabulary, Infinity, words, columns);
  }
  const flags = columnOf(tokens, tokens.flags, uint8Array);
  if (tokens.broken) restoreHyphens({ title, text, bodyToken, starts, ends, flags }, words, columns, vocabulary);
  if (hasClitics(language))
    cutClitics({ flags, language, vocabulary }, words, (word, cut, token) =>
      vocabulary.internCut(word, cut, columns, token),
    );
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
    wordIds: columns.ids,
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
