import { float64Array, int32Array, type Language, type Word } from '@keygist/core';
import { perToken } from '@keygist/core/internal';
import { isCounted, type Sentences } from '../sentences.js';
import type { Lexicon } from './model.js';
import { markOf, markProse } from './prose.js';

/** A word with its line in the lexicon, or zeros. Its numbers are whole, as V8 keeps a fraction a cache miss away. */
export interface Entry {
  readonly key: string;
  /** How many words it counts for: 2 for "well-known", and 0 for punctuation. */
  readonly size: number;
  readonly mark: number;
  readonly hesitates: boolean;
  readonly commonness: number;
  readonly lift: number;
  readonly cue: number;
  readonly openingCue: number;
}

/** What the features are drawn from. */
export interface Reading {
  readonly sentences: Sentences;
  /** The terms below this number are the title's. */
  readonly titleTerms: number;
  /** For each of the document's terms: */
  readonly entries: readonly Entry[];
  readonly counts: Int32Array;
  /** How much of the document it stands for. 0 for a stop word. */
  readonly salience: Float64Array;
  /** For each sentence: the sum of its words' sizes, its content words, and 1 for running prose. */
  readonly sizes: Int32Array;
  readonly contents: Int32Array;
  readonly prose: Uint8Array;
}

type LookUp = (token: number) => Entry;
export type Reader = (sentences: Sentences) => Reading;

/** The parts of a word, between the marks of ASCII and the dashes. */
const PARTS = /[^ -/:-@[-`{-~‐-―]+/g;
const PLAIN = /^[a-z]+$/;
/** About the `commonness` of a word that is in every document. */
const COMMONEST = 40;

function createEntry({ key, lower }: Word, counted: boolean, language: Language, lexicon: Lexicon, line = -1): Entry {
  const isPlain = PLAIN.test(key);
  const isListed = line >= 0;
  return {
    key,
    size: isPlain ? 1 : Number(counted) && (key.match(PARTS)?.length ?? 1),
    mark: isPlain ? 0 : markOf(key),
    hesitates: language.hesitations.has(lower),
    commonness: isListed ? lexicon.commonness[line] : 0,
    lift: isListed ? lexicon.lift[line] : 0,
    cue: isListed ? lexicon.cue[line] : 0,
    openingCue: isListed ? lexicon.openingCue[line] : 0,
  };
}

function read(sentences: Sentences, entryOfWord: LookUp, entryOfMark: LookUp): Reading {
  const { document, count, starts, ends } = sentences;
  const { terms, content, termCount, bodyToken } = document;
  const entries: Entry[] = [];
  let titleTerms = 0;
  for (let token = 0; entries.length < termCount; token++) {
    if (terms[token] !== entries.length) continue;
    entries.push(isCounted(document, token) ? entryOfWord(token) : entryOfMark(token));
    titleTerms += token < bodyToken ? 1 : 0;
  }
  const counts = int32Array(termCount);
  const salience = float64Array(termCount);
  const sizes = int32Array(count);
  const contents = int32Array(count);
  for (let sentence = 0; sentence < count; sentence++) {
    for (let token = starts[sentence], end = ends[sentence]; token < end; token++) {
      const term = terms[token];
      counts[term]++;
      salience[term] += content[token];
      sizes[sentence] += entries[term].size;
      contents[sentence] += content[token];
    }
  }
  let contentWords = 0;
  for (let term = 0; term < termCount; term++) {
    contentWords += salience[term];
    salience[term] = Math.sqrt(salience[term]) * (1 - entries[term].commonness / COMMONEST);
  }
  const prose = markProse({ sentences, titleTerms, entries, contents }, 1 - contentWords / sentences.totalLength);
  return { sentences, titleTerms, entries, counts, salience, sizes, contents, prose };
}

/** Prepares to read documents by a lexicon. */
export function createReader(lexicon: Lexicon): Reader {
  const lines = new Map<string, number>();
  lexicon.keys.forEach((key, line) => lines.set(key, line));
  const [words, marks] = [true, false].map((counted) =>
    perToken((word, { language }) => createEntry(word, counted, language, lexicon, lines.get(word.key))),
  );
  return (sentences) => read(sentences, words(sentences.document), marks(sentences.document));
}
