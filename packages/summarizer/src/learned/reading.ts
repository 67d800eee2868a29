import { float64Array, int32Array, Kind, kindOf, perWord, stemmerOf, uint8Array } from '@keygist/core';
import { isCounted, type Sentences } from '../sentences.js';
import { type Lexicon, LEXICON_UNIT } from './model.js';
import { markProse } from './prose.js';

/** A stem with its line in the lexicon, or zeros. Words of one stem share an entry. */
export interface Entry {
  readonly stem: string;
  /** How many words it counts for: 2 for "well-known". */
  readonly size: number;
  readonly commonness: number;
  readonly lift: number;
  readonly cue: number;
  readonly openingCue: number;
  /** Its number in the document being read, counted from 1, or 0. */
  number: number;
}

/** The sentences as runs of stems, without their punctuation: what both sets of features are drawn from. */
export interface Reading {
  readonly sentences: Sentences;
  /** Where each sentence's words begin in the next three arrays, then the number of words. */
  readonly offsets: Int32Array;
  readonly stems: Int32Array;
  readonly tokens: Int32Array;
  /** 1 for a word between quotation marks. */
  readonly quoted: Uint8Array;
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
const QUOTATION_MARKS = '"“”«»„「」';
/** About the `commonness` of a stem that is in every document. */
const COMMONEST = 40;

function lookUpIn(lexicon: Lexicon): ReturnType<typeof perWord<Entry>> {
  const lines = new Map<string, number>();
  lexicon.stems.forEach((stem, line) => lines.set(stem, line));
  const byVocabulary = new WeakMap<object, Map<string, Entry>>();
  return perWord((word, document) => {
    const stem = stemmerOf(document)(word);
    const known = byVocabulary.get(document.vocabulary) ?? new Map<string, Entry>();
    byVocabulary.set(document.vocabulary, known);
    const line = lines.get(stem);
    const valueIn = (column: readonly number[]): number => (line === undefined ? 0 : column[line]);
    const entry = known.get(stem) ?? {
      stem,
      size: stem.match(PARTS)?.length ?? 1,
      commonness: valueIn(lexicon.commonness),
      lift: valueIn(lexicon.lift) / LEXICON_UNIT,
      cue: valueIn(lexicon.cue) / LEXICON_UNIT,
      openingCue: valueIn(lexicon.openingCue) / LEXICON_UNIT,
      number: 0,
    };
    known.set(stem, entry);
    return entry;
  });
}

/** Quotations run on across sentences, so a mark opens one or closes it by the side on which it touches a word. */
function opensQuotation({ document }: Sentences, token: number): boolean {
  const { starts, ends, length } = document;
  return token + 1 < length && starts[token + 1] === ends[token] && isCounted(document, token + 1);
}

/** Prepares to read documents by a lexicon. */
export function createReader(lexicon: Lexicon): (sentences: Sentences) => Reading {
  const lookUp = lookUpIn(lexicon);
  return (sentences) => {
    const { document, count, starts, ends, totalLength } = sentences;
    const { words, content } = document;
    const entryOf = lookUp(document);
    const entries: Entry[] = [];
    const offsets = int32Array(count + 1);
    const stems = int32Array(totalLength);
    const tokens = int32Array(totalLength);
    const quoted = uint8Array(totalLength);
    for (let sentence = 0, at = 0, inQuotation = false; sentence < count; sentence++) {
      for (let token = starts[sentence]; token < ends[sentence]; token++) {
        if (kindOf(document, token) === Kind.Punctuation) {
          if (QUOTATION_MARKS.includes(words[token].text)) inQuotation = opensQuotation(sentences, token);
          continue;
        }
        const entry = entryOf(words[token]);
        stems[at] = (entry.number ||= entries.push(entry)) - 1;
        tokens[at] = token;
        quoted[at++] = inQuotation ? 1 : 0;
      }
      offsets[sentence + 1] = at;
    }
    const counts = int32Array(entries.length);
    const salience = float64Array(entries.length);
    for (let at = 0; at < totalLength; at++) {
      counts[stems[at]]++;
      salience[stems[at]] += content[tokens[at]];
    }
    for (let stem = 0; stem < entries.length; stem++) {
      salience[stem] = Math.sqrt(salience[stem]) * (1 - entries[stem].commonness / COMMONEST);
    }
    const inTitle = uint8Array(entries.length);
    for (let token = 0; token < document.bodyToken; token++) {
      const stem = entryOf(words[token]).number - 1;
      if (stem >= 0) inTitle[stem] = 1;
    }
    for (const entry of entries) entry.number = 0;
    const prose = markProse(sentences);
    return { sentences, offsets, stems, tokens, quoted, entries, counts, inTitle, salience, prose };
  };
}
