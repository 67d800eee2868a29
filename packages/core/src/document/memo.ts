import { int32Array } from '../arrays.js';
import type { Document } from './document.js';
import { Numbering } from '../words/numbering.js';
import type { Word } from '../words/word.js';

/** The value kept on the document under `key`, computed on first use. It must not depend on the stop list. */
export function remember<Value>(document: Document, key: object, compute: (document: Document) => Value): Value {
  for (const entry of document.memo) if (entry.key === key) return entry.value as Value;
  const value = compute(document.original ?? document);
  document.memo.push({ key, value });
  return value;
}

/** Fills the cache up to `id` first, since an array with gaps would become a slow dictionary. */
function cachedAt<Value>(cache: (Value | undefined)[], id: number): Value | undefined {
  while (cache.length <= id) cache.push(undefined);
  return cache[id];
}

/**
 * Works out `compute` once for each distinct word, across documents, in a cache that goes when the vocabulary does.
 * The result takes a document, and gives the look-up for that document's words.
 */
export function perWord<Value, Context extends Pick<Document, 'vocabulary'> = Document>(
  compute: (word: Word, document: Context) => Value,
): (document: Context) => (word: Word) => Value {
  const caches = new WeakMap<object, (Value | undefined)[]>();
  return (document) => {
    const cache = caches.getOrInsert(document.vocabulary, []);
    return (word) => cachedAt(cache, word.id) ?? (cache[word.id] = compute(word, document));
  };
}

/** `perWord` with a look-up by token, which is quicker, as a document's words lie all over memory. */
export function perToken<Value>(
  compute: (word: Word, document: Document) => Value,
): (document: Document) => (token: number) => Value {
  const caches = new WeakMap<object, (Value | undefined)[]>();
  return (document) => {
    const { words, wordIds, vocabulary } = document;
    const cache = caches.getOrInsert(vocabulary, []);
    return (token) => cachedAt(cache, wordIds[token]) ?? (cache[wordIds[token]] = compute(words[token], document));
  };
}

/** A word's stem in the document's language. */
export const stemmerOf = perWord((word, { language }) => language.stem(word.possessive ? word.key : word.lower));

export interface Stems {
  /** Each term's stem, numbered as they first appear. */
  readonly ofTerm: Int32Array;
  readonly count: number;
}

const stemNumberings = new WeakMap<object, Numbering>();

function stemNumberingOf({ vocabulary }: Document): Numbering {
  return stemNumberings.getOrInsertComputed(vocabulary, () => new Numbering());
}

const stemIdsOf = perToken((word, document) => stemNumberingOf(document).idOf(stemmerOf(document)(word)));

function numberStems(document: Document): Stems {
  const { terms } = document;
  const stemIdOf = stemIdsOf(document);
  const ofTerm = int32Array(document.termCount);
  for (let token = 0, term = 0; term < ofTerm.length; token++) {
    if (terms[token] === term) ofTerm[term++] = stemIdOf(token);
  }
  return { ofTerm, count: stemNumberingOf(document).renumber(ofTerm) };
}

/** Groups the document's terms by stem, for methods that treat related words as one. */
export function stemsOf(document: Document): Stems {
  return remember(document, numberStems, numberStems);
}

function numberSentences({ length, sentenceStarts, sentenceCount }: Document): Int32Array {
  const sentences = int32Array(length);
  for (let sentence = 0, token = 0; sentence < sentenceCount; sentence++) {
    while (token < sentenceStarts[sentence + 1]) sentences[token++] = sentence;
  }
  return sentences;
}

/** Each token's sentence. */
export function sentencesOf(document: Document): Int32Array {
  return remember(document, numberSentences, numberSentences);
}
