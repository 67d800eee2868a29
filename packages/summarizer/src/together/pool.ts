import { type Document, int32Array, KeygistError, type Word } from '@keygist/core';
import { MAX_DOCUMENT_LENGTH, uint8Array } from '@keygist/core/internal';
import { findSentences, type Sentences } from '../sentences.js';

/** Several documents as one, so that any scorer can compare their sentences. */
export interface Pool {
  readonly sentences: Sentences;
  readonly documents: readonly Document[];
  /** For each sentence: the document that it comes from. */
  readonly sources: Int32Array;
  /** For each document: what was added to the numbers of its text's tokens. */
  readonly shifts: readonly number[];
}

const SEPARATOR = '\n\n';

/** Gives the words of documents that were read with different vocabularies the ids of a single new one. */
function renumber(words: readonly Word[]): Word[] {
  const known = new Map<string, Word>();
  return words.map((word) => {
    const renumbered = known.get(word.text) ?? { ...word, id: known.size };
    known.set(word.text, renumbered);
    return renumbered;
  });
}

function idsOf(words: readonly Word[]): Int32Array {
  const ids = int32Array(words.length);
  for (let token = 0; token < words.length; token++) ids[token] = words[token].id;
  return ids;
}

/** Copies runs of documents' tokens into one set of columns. */
class Joiner {
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  readonly flags: Uint8Array;
  readonly content: Uint8Array;
  readonly terms: Int32Array;
  readonly words: Word[] = [];
  readonly sentenceStarts: number[] = [];
  readonly termOfKey = new Map<string, number>();

  constructor(length: number) {
    this.starts = int32Array(length);
    this.ends = int32Array(length);
    this.flags = uint8Array(length);
    this.content = uint8Array(length);
    this.terms = int32Array(length);
  }

  /** Appends the sentences from `first` up to `after`, whose source now begins at `offset`. */
  append(document: Document, first: number, after: number, offset: number): void {
    const { words, termOfKey } = this;
    for (let sentence = first; sentence < after; sentence++) {
      this.sentenceStarts.push(words.length);
      for (let token = document.sentenceStarts[sentence]; token < document.sentenceStarts[sentence + 1]; token++) {
        const word = document.words[token];
        const at = words.push(word) - 1;
        let term = termOfKey.get(word.key);
        if (term === undefined) termOfKey.set(word.key, (term = termOfKey.size));
        this.terms[at] = term;
        this.starts[at] = document.starts[token] + offset;
        this.ends[at] = document.ends[token] + offset;
        this.flags[at] = document.flags[token];
        this.content[at] = document.content[token];
      }
    }
  }
}

/** The titles, then the texts. Each was read alone, so that one's signature or list of references cannot hide another. */
function join(documents: readonly Document[]): { document: Document; shifts: number[] } {
  const joiner = new Joiner(documents.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  for (const document of documents) {
    joiner.append(document, 0, document.bodySentence, offset);
    offset += document.title.length + SEPARATOR.length;
  }
  const bodyToken = joiner.words.length;
  const bodySentence = joiner.sentenceStarts.length;
  offset = 0;
  const shifts = documents.map((document) => {
    const shift = joiner.words.length - document.bodyToken;
    joiner.append(document, document.bodySentence, document.sentenceCount, offset);
    offset += document.text.length + SEPARATOR.length;
    return shift;
  });
  const { starts, ends, flags, content, terms, sentenceStarts, termOfKey } = joiner;
  const [{ language, vocabulary }] = documents;
  const shared = documents.every((document) => document.vocabulary === vocabulary);
  const words = shared ? joiner.words : renumber(joiner.words);
  const document: Document = {
    text: documents.map(({ text }) => text).join(SEPARATOR),
    title: bodyToken > 0 ? documents.map(({ title }) => title).join(SEPARATOR) : '',
    language,
    length: words.length,
    bodyToken,
    bodySentence,
    sentenceCount: sentenceStarts.length,
    starts,
    ends,
    flags,
    sentenceStarts: Int32Array.from([...sentenceStarts, words.length]),
    speakers: [],
    words,
    wordIds: idsOf(words),
    terms,
    termCount: termOfKey.size,
    content,
    original: undefined,
    vocabulary: shared ? vocabulary : {},
    memo: [],
  };
  return { document, shifts };
}

export function checkTotalLength(texts: readonly { title: string; text: string }[]): void {
  if (texts.reduce((sum, { title, text }) => sum + title.length + text.length, 0) <= MAX_DOCUMENT_LENGTH) return;
  const message = `Together the documents are over the limit of ${MAX_DOCUMENT_LENGTH} characters. Summarize a sample, or smaller groups.`;
  throw new KeygistError('INPUT_TOO_LARGE', message);
}

/** Pools one or more documents of one language. */
export function poolOf(documents: readonly Document[]): Pool {
  const { document, shifts } = join(documents);
  const sentences = findSentences(document);
  const sources = int32Array(sentences.count);
  for (let sentence = 0, source = 0; sentence < sentences.count; sentence++) {
    while (sentences.starts[sentence] >= documents[source].length + shifts[source]) source++;
    sources[sentence] = source;
  }
  return { sentences, documents, sources, shifts };
}

/** For each sentence, how many of its own document's come before it. */
export function placesIn({ sources }: Pool): Int32Array {
  const places = int32Array(sources.length);
  for (let at = 1; at < sources.length; at++) if (sources[at] === sources[at - 1]) places[at] = places[at - 1] + 1;
  return places;
}

/** Whether more than one of the documents has a sentence. */
export function hasSeveral({ sources }: Pool): boolean {
  return sources[0] !== sources.at(-1);
}
