import { float64Array, int32Array, perWord, type Word } from '@keygist/core';
import { Casing, Kind, kindOf, uint8Array } from '@keygist/core/internal';
import { isCounted, type Sentences } from '../sentences.js';
import type { Lexicon } from './model.js';
import { markProse } from './prose.js';

/**
 * A stem with its line in the lexicon, or zeros. Words of one stem share an entry. Its numbers are all whole, as V8
 * would keep a fraction outside the object, a cache miss away.
 */
export interface Entry {
  readonly stem: string;
  /** How many words it counts for: 2 for "well-known". */
  readonly size: number;
  readonly characters: number;
  readonly commonness: number;
  readonly lift: number;
  readonly cue: number;
  readonly openingCue: number;
  /** Its number in the document being read, counted from 1, or 0. */
  number: number;
}

/** What one use of a word is like, as the places of its bits. */
export const Bit = { Content: 0, Capital: 1, Number: 2, Quoted: 3 } as const;

/** 1 or 0. */
export function bitOf(bits: number, bit: number): number {
  return (bits >> bit) & 1;
}

/** The sentences as runs of stems, without their punctuation: what both sets of features are drawn from. */
export interface Reading {
  readonly sentences: Sentences;
  /** Where each sentence's words begin in the next two arrays, then the number of words. */
  readonly offsets: Int32Array;
  readonly stems: Int32Array;
  /** Each word's `Bit`s. */
  readonly bits: Uint8Array;
  /** For each stem of the sentences, numbered as they first appear: */
  readonly entries: readonly Entry[];
  readonly counts: Int32Array;
  readonly inTitle: Uint8Array;
  /** How much of the document it stands for. 0 for a stop word. */
  readonly salience: Float64Array;
  /** For each sentence: 1 for running prose. */
  readonly prose: Uint8Array;
}

const PARTS = /[\p{L}\p{N}\p{M}]+/gu;
const PLAIN = /^[a-z]+$/;
const QUOTATION_MARKS = new Set('"“”«»„「」');
/** About the `commonness` of a stem that is in every document. */
const COMMONEST = 40;

function createEntry(stem: string, lexicon: Lexicon, line: number | undefined): Entry {
  const size = PLAIN.test(stem) ? 1 : (stem.match(PARTS)?.length ?? 1);
  const characters = stem.length;
  if (line === undefined) return { stem, size, characters, commonness: 0, lift: 0, cue: 0, openingCue: 0, number: 0 };
  return {
    stem,
    size,
    characters,
    commonness: lexicon.commonness[line],
    lift: lexicon.lift[line],
    cue: lexicon.cue[line],
    openingCue: lexicon.openingCue[line],
    number: 0,
  };
}

function lookUpIn(lexicon: Lexicon): ReturnType<typeof perWord<Entry>> {
  const lines = new Map<string, number>();
  lexicon.stems.forEach((stem, line) => lines.set(stem, line));
  const byVocabulary = new WeakMap<object, Map<string, Entry>>();
  return perWord((word, { language, vocabulary }) => {
    const stem = language.stem(word.possessive ? word.key : word.lower);
    let known = byVocabulary.get(vocabulary);
    if (!known) byVocabulary.set(vocabulary, (known = new Map<string, Entry>()));
    let entry = known.get(stem);
    if (!entry) known.set(stem, (entry = createEntry(stem, lexicon, lines.get(stem))));
    return entry;
  });
}

/** Quotations run on across sentences, so a mark opens one or closes it by the side on which it touches a word. */
function opensQuotation({ document }: Sentences, token: number): boolean {
  const { starts, ends, length } = document;
  return token + 1 < length && starts[token + 1] === ends[token] && isCounted(document, token + 1);
}

function read(sentences: Sentences, entryOf: (word: Word) => Entry): Reading {
  const { document, count, starts, ends, totalLength } = sentences;
  const { words, terms, content } = document;
  const entries: Entry[] = [];
  const offsets = int32Array(count + 1);
  const stems = int32Array(totalLength);
  const bits = uint8Array(totalLength);
  const numberOfTerm = int32Array(document.termCount);
  for (let sentence = 0, at = 0, quoted = 0; sentence < count; sentence++) {
    for (let token = starts[sentence], end = ends[sentence]; token < end; token++) {
      const word = words[token];
      const kind = kindOf(document, token);
      if (kind === Kind.Punctuation) {
        if (QUOTATION_MARKS.has(word.text)) quoted = Number(opensQuotation(sentences, token));
        continue;
      }
      if (numberOfTerm[terms[token]] === 0) {
        const entry = entryOf(word);
        numberOfTerm[terms[token]] = entry.number ||= entries.push(entry);
      }
      stems[at] = numberOfTerm[terms[token]] - 1;
      bits[at++] =
        (content[token] << Bit.Content) |
        (Number(word.casing !== Casing.Lower) << Bit.Capital) |
        (Number(kind === Kind.Number) << Bit.Number) |
        (quoted << Bit.Quoted);
    }
    offsets[sentence + 1] = at;
  }
  const inTitle = uint8Array(entries.length);
  for (let token = 0; token < document.bodyToken; token++) {
    const number = numberOfTerm[terms[token]] || entryOf(words[token]).number;
    if (number > 0) inTitle[number - 1] = 1;
  }
  const counts = int32Array(entries.length);
  const salience = float64Array(entries.length);
  for (let at = 0; at < totalLength; at++) {
    counts[stems[at]]++;
    salience[stems[at]] += bitOf(bits[at], Bit.Content);
  }
  for (let stem = 0; stem < entries.length; stem++) {
    salience[stem] = Math.sqrt(salience[stem]) * (1 - entries[stem].commonness / COMMONEST);
    entries[stem].number = 0;
  }
  return { sentences, offsets, stems, bits, entries, counts, inTitle, salience, prose: markProse(sentences) };
}

export type Reader = (sentences: Sentences) => Reading;

/** Prepares to read documents by a lexicon. */
export function createReader(lexicon: Lexicon): Reader {
  const lookUp = lookUpIn(lexicon);
  return (sentences) => read(sentences, lookUp(sentences.document));
}
