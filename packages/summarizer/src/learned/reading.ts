import { float64Array, int32Array, perWord, type Word } from '@keygist/core';
import { Casing, Kind, kindOf, uint8Array } from '@keygist/core/internal';
import { isCounted, type Sentences } from '../sentences.js';
import type { Lexicon } from './model.js';
import { codesOf, markProse } from './prose.js';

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
const QUOTATION_MARKS = codesOf('"“”«»„「」');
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

/** Numbers the stems of the terms that the sentences use, as they first appear. Any other term gets -1. */
function numberStems({ document, count }: Sentences, entryOf: (word: Word) => Entry, entries: Entry[]): Int32Array {
  const { words, terms, length } = document;
  const stemOfTerm = int32Array(document.termCount).fill(-1);
  for (let token = document.bodyToken; count > 0 && token < length; token++) {
    if (stemOfTerm[terms[token]] >= 0 || !isCounted(document, token)) continue;
    const entry = entryOf(words[token]);
    if (entry.number === 0) entry.number = entries.push(entry);
    stemOfTerm[terms[token]] = entry.number - 1;
  }
  return stemOfTerm;
}

function markTitle(
  { document }: Sentences,
  entryOf: (word: Word) => Entry,
  stemOfTerm: Int32Array,
  stems: number,
): Uint8Array {
  const inTitle = uint8Array(stems);
  for (let token = 0; token < document.bodyToken; token++) {
    const stem = Math.max(stemOfTerm[document.terms[token]], entryOf(document.words[token]).number - 1);
    if (stem >= 0) inTitle[stem] = 1;
  }
  return inTitle;
}

/** Fills in each word's stem and bits, and each stem's uses: all of them in `counts`, and those as content in `salience`. */
function readWords(
  { sentences, offsets, stems, bits, counts, salience }: Omit<Reading, 'prose'>,
  stemOfTerm: Int32Array,
): void {
  const { document, count, starts, ends } = sentences;
  const { text, words, terms, content } = document;
  for (let sentence = 0, at = 0, quoted = 0; sentence < count; sentence++) {
    for (let token = starts[sentence], end = ends[sentence]; token < end; token++) {
      const kind = kindOf(document, token);
      if (kind === Kind.Punctuation) {
        if (QUOTATION_MARKS.has(text.charCodeAt(document.starts[token])))
          quoted = Number(opensQuotation(sentences, token));
        continue;
      }
      const stem = (stems[at] = stemOfTerm[terms[token]]);
      counts[stem]++;
      salience[stem] += content[token];
      bits[at++] =
        (content[token] << Bit.Content) |
        (Number(words[token].casing !== Casing.Lower) << Bit.Capital) |
        (Number(kind === Kind.Number) << Bit.Number) |
        (quoted << Bit.Quoted);
    }
    offsets[sentence + 1] = at;
  }
}

function read(sentences: Sentences, entryOf: (word: Word) => Entry): Reading {
  const { count, totalLength } = sentences;
  const entries: Entry[] = [];
  const stemOfTerm = numberStems(sentences, entryOf, entries);
  const inTitle = markTitle(sentences, entryOf, stemOfTerm, entries.length);
  const offsets = int32Array(count + 1);
  const stems = int32Array(totalLength);
  const bits = uint8Array(totalLength);
  const counts = int32Array(entries.length);
  const salience = float64Array(entries.length);
  readWords({ sentences, offsets, stems, bits, entries, counts, inTitle, salience }, stemOfTerm);
  let contentWords = 0;
  for (let stem = 0; stem < entries.length; stem++) {
    contentWords += salience[stem];
    salience[stem] = Math.sqrt(salience[stem]) * (1 - entries[stem].commonness / COMMONEST);
    entries[stem].number = 0;
  }
  const prose = markProse(sentences, 1 - contentWords / totalLength);
  return { sentences, offsets, stems, bits, entries, counts, inTitle, salience, prose };
}

export type Reader = (sentences: Sentences) => Reading;

/** Prepares to read documents by a lexicon. */
export function createReader(lexicon: Lexicon): Reader {
  const lookUp = lookUpIn(lexicon);
  return (sentences) => read(sentences, lookUp(sentences.document));
}
