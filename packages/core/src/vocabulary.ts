import type { Language } from '@keygist/languages';
import { fingerprint, mend } from '@keygist/tokenizer';
import { stopMarkOf } from './content-words.js';
import { Numbering } from './numbering.js';
import { createWord, type Word } from './word.js';

/** Past this many spellings, the next document starts a new vocabulary. */
const MOST_WORDS = 100_000;
const MOST_LANGUAGES = 8;
const LONGEST_COPIED_SLICE = 12;
/** A slot holds the two halves of a spelling's fingerprint, its word's id counted from 1, and its key's id above its
 * `StopMark`. */
const SLOT = 4;

/** What reading needs of each token's word, in arrays, so that it never has to visit the word itself. */
export interface WordColumns {
  readonly keys: Int32Array;
  readonly marks: Uint8Array;
}

/**
 * The words of one language that have been met. A spelling is found by the tokenizer's fingerprint of it,
 * so reading a known word makes no string and compares none.
 */
export class Vocabulary {
  readonly keys = new Numbering();
  private readonly words: Word[] = [];
  private readonly language: Language;
  private table = new Int32Array(SLOT << 12);

  constructor(language: Language) {
    this.language = language;
  }

  /** Whether the next document should start a new vocabulary. */
  get full(): boolean {
    return this.words.length > MOST_WORDS;
  }

  /** The word that a string spells, found as `intern` finds a token's. */
  internSpelling(spelling: string, columns: WordColumns, at: number): Word {
    const halves = new Int32Array(2);
    fingerprint(spelling, 0, spelling.length, halves, 0);
    return this.intern(spelling, 0, spelling.length, halves[0], halves[1], columns, at);
  }

  /** The word from `start` up to `end`. Writes the id of its key and its `StopMark` into `columns` at `at`. */
  intern(text: string, start: number, end: number, low: number, high: number, columns: WordColumns, at: number): Word {
    let slot = this.slotOf(low, high);
    if (this.table[slot + 2] === 0) slot = this.add(text.slice(start, end), low, high);
    columns.keys[at] = this.table[slot + 3] >> 2;
    columns.marks[at] = this.table[slot + 3] & 3;
    return this.words[this.table[slot + 2] - 1];
  }

  /** The slot that holds the fingerprint, or else the empty one where it belongs. */
  private slotOf(low: number, high: number): number {
    const { table } = this;
    const mask = table.length - SLOT;
    let slot = (high ^ (high >>> 15)) & mask;
    while ((table[slot] !== low || table[slot + 1] !== high) && table[slot + 2] !== 0) slot = (slot + SLOT) & mask;
    return slot;
  }

  private add(spelling: string, low: number, high: number): number {
    // V8 cuts a long slice without copying, which would keep its whole document alive.
    const own = spelling.length > LONGEST_COPIED_SLICE ? ` ${spelling}`.slice(1) : spelling;
    const word = createWord(this.words.length, mend(own), this.language);
    const key = this.keys.idOf(word.key);
    if (2 * SLOT * this.words.push(word) > this.table.length) this.grow();
    return this.fill(low, high, word.id + 1, (key << 2) | stopMarkOf(word, word.stop));
  }

  private fill(low: number, high: number, number: number, facts: number): number {
    const slot = this.slotOf(low, high);
    this.table[slot] = low;
    this.table[slot + 1] = high;
    this.table[slot + 2] = number;
    this.table[slot + 3] = facts;
    return slot;
  }

  private grow(): void {
    const { table } = this;
    this.table = new Int32Array(2 * table.length);
    for (let slot = 0; slot < table.length; slot += SLOT) {
      if (table[slot + 2] !== 0) this.fill(table[slot], table[slot + 1], table[slot + 2], table[slot + 3]);
    }
  }
}

const vocabularies = new Map<Language, Vocabulary>();

/** Runs `read` with the language's shared vocabulary, and lets that go once it has outgrown its bound. */
export function withVocabulary<Result>(language: Language, read: (vocabulary: Vocabulary) => Result): Result {
  let vocabulary = vocabularies.get(language);
  if (!vocabulary) {
    if (vocabularies.size >= MOST_LANGUAGES) vocabularies.delete([...vocabularies.keys()][0]);
    vocabularies.set(language, (vocabulary = new Vocabulary(language)));
  }
  const result = read(vocabulary);
  if (vocabulary.full) vocabularies.delete(language);
  return result;
}
