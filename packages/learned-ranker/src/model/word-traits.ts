import type { Document, Word } from '@keygist/core';
import { gradesBelowBase, grown, stemmerOf } from '@keygist/core/internal';
import { hashText } from './hashing.js';

/** The places in a word's row. `Signs` is 0 until the row is written. */
const Field = { Signs: 0, Stem: 1, Lower: 2, Suffix: 3, Initial: 4, Final: 5, Letters: 6, Oblique: 7 } as const;
const Sign = { Written: 1, Hyphenated: 2, Digit: 4, Inflected: 8 } as const;
const ROW = 8;
const FIRST_ROWS = 1024;

const SYLLABLES = /[\u3040-\u9fff\uac00-\ud7af]/g;
export const HYPHEN = /[-–]/;
/** Most words have nothing that the other patterns look for. */
const UNUSUAL = /[-–\d\u3040-\ud7af]/;

function describe(word: Word, document: Document, withStem: boolean, rows: Int32Array, at: number): void {
  const { lower, key } = word;
  const unusual = UNUSUAL.test(lower);
  const number = unusual && /^\d\P{L}*$/u.test(lower);
  rows[at + Field.Stem] = withStem ? hashText(number ? '0' : stemmerOf(document)(word)) : 0;
  rows[at + Field.Lower] = hashText(lower);
  rows[at + Field.Suffix] = hashText(key, Math.max(key.length - 3, 0));
  rows[at + Field.Initial] = key.charCodeAt(0);
  rows[at + Field.Final] = key.charCodeAt(key.length - 1);
  rows[at + Field.Letters] = lower.length + (unusual ? 2 * (lower.match(SYLLABLES)?.length ?? 0) : 0);
  rows[at + Field.Oblique] = gradesBelowBase(lower, document.language);
  rows[at + Field.Signs] =
    Sign.Written |
    (unusual && HYPHEN.test(lower) ? Sign.Hyphenated : 0) |
    (unusual && /\d/.test(lower) ? Sign.Digit : 0) |
    (key.length < lower.length ? Sign.Inflected : 0);
}

const stemmedRows = new WeakMap<object, Int32Array>();
const unstemmedRows = new WeakMap<object, Int32Array>();

/** The rows of the document's vocabulary, with those of its own words written. */
function rowsFor(document: Document, withStems: boolean): Int32Array {
  const { wordIds, words, vocabulary } = document;
  const kept = withStems ? stemmedRows : unstemmedRows;
  let rows = kept.get(vocabulary) ?? new Int32Array(ROW * FIRST_ROWS);
  for (let token = 0; token < wordIds.length; token++) {
    const at = ROW * wordIds[token];
    if (at >= rows.length) rows = grown(rows, 2 * at);
    if (rows[at + Field.Signs] === 0) describe(words[token], document, withStems, rows, at);
  }
  kept.set(vocabulary, rows);
  return rows;
}

/** What the ranker needs of each token's spelling. It lies in one array, where objects would lie all over memory. */
export class Traits {
  private readonly rows: Int32Array;
  private readonly wordIds: Int32Array;

  /** Stemming is slow, and of use only to a model that knows the language's words. */
  constructor(document: Document, withStems: boolean) {
    this.rows = rowsFor(document, withStems);
    this.wordIds = document.wordIds;
  }

  stem(token: number): number {
    return this.read(token, Field.Stem);
  }

  lower(token: number): number {
    return this.read(token, Field.Lower);
  }

  suffix(token: number): number {
    return this.read(token, Field.Suffix);
  }

  /** Its first and last characters, which in Chinese say what kind of thing it names. */
  initial(token: number): number {
    return this.read(token, Field.Initial);
  }

  final(token: number): number {
    return this.read(token, Field.Final);
  }

  /** Its length, with a character that stands for a syllable counted as the letters it would take. */
  letters(token: number): number {
    return this.read(token, Field.Letters);
  }

  /** How far it looks from a base form. */
  oblique(token: number): number {
    return this.read(token, Field.Oblique);
  }

  hyphenated(token: number): boolean {
    return (this.read(token, Field.Signs) & Sign.Hyphenated) !== 0;
  }

  digit(token: number): boolean {
    return (this.read(token, Field.Signs) & Sign.Digit) !== 0;
  }

  inflected(token: number): boolean {
    return (this.read(token, Field.Signs) & Sign.Inflected) !== 0;
  }

  private read(token: number, field: number): number {
    return this.rows[ROW * this.wordIds[token] + field];
  }
}
