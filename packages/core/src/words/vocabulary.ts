import type { Language } from '@keygist/languages';
import { mend } from '@keygist/tokenizer';
import { copyOf } from '../strings.js';
import { stopMarkOf } from '../document/content-words.js';
import { fingerprintOf, FingerprintTable } from './fingerprint-table.js';
import { Numbering } from './numbering.js';
import { createWord, type Cut, cutWord, type Word } from './word.js';

/** Past this size, the next document starts a new vocabulary. */
const MOST_BYTES = 32 * 1024 * 1024;
/** About what a word takes with all that is cached on it, and what each character adds in its several forms. */
const WORD_BYTES = 256;
const CHARACTER_BYTES = 8;
const MOST_LANGUAGES = 8;

/** What reading needs of each token's word, in arrays, so that it never has to visit the word itself. */
export interface WordColumns {
  readonly ids: Int32Array;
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
  private bytes = 0;
  /** Beside each word's id: the id of its key, above its `StopMark`. */
  private readonly table = new FingerprintTable();

  constructor(language: Language) {
    this.language = language;
  }

  get size(): number {
    return this.words.length;
  }

  /** Whether the next document should start a new vocabulary. */
  get full(): boolean {
    return this.bytes > MOST_BYTES;
  }

  /** The word that a string spells, found as `intern` finds a token's. */
  internSpelling(spelling: string, columns: WordColumns, at: number): Word {
    const halves = fingerprintOf(spelling);
    return this.intern(spelling, 0, spelling.length, halves[0], halves[1], columns, at);
  }

  /** The word from `start` up to `end`. Writes its id, that of its key and its `StopMark` into `columns` at `at`. */
  intern(text: string, start: number, end: number, low: number, high: number, columns: WordColumns, at: number): Word {
    const { table } = this;
    let slot = table.slotOf(low, high);
    if (table.numberAt(slot) < 0) slot = this.addSpelling(text.slice(start, end), low, high);
    return this.wordAt(slot, columns, at);
  }

  /** Does as `intern` does for most of the known words among the tokens from `from` up to `to`. The rest get a key of -1. */
  findKnown(fingerprints: Int32Array, from: number, to: number, words: Word[], columns: WordColumns): void {
    const slots = columns.keys;
    this.table.findAtHome(fingerprints, from, to, slots);
    for (let token = from; token < to; token++) {
      if (slots[token] >= 0) words[token] = this.wordAt(slots[token], columns, token);
    }
  }

  /** The word that is spelled as `word` is, and has the clitics that `cut` marks. */
  internCut(word: Word, cut: Cut, columns: WordColumns, at: number): Word {
    // These stand in for a fingerprint, and are no likelier than any other to meet a spelling's.
    const low = word.id;
    const high = Math.imul(low, 0x9e3779b1) ^ ((cut.before << 8) | cut.after);
    let slot = this.table.slotOf(low, high);
    if (this.table.numberAt(slot) < 0) slot = this.add(cutWord(this.words.length, word, cut, this.language), low, high);
    return this.wordAt(slot, columns, at);
  }

  private wordAt(slot: number, columns: WordColumns, at: number): Word {
    const { table } = this;
    columns.keys[at] = table.extraAt(slot) >> 2;
    columns.marks[at] = table.extraAt(slot) & 3;
    return this.words[(columns.ids[at] = table.numberAt(slot))];
  }

  private addSpelling(spelling: string, low: number, high: number): number {
    return this.add(createWord(this.words.length, mend(copyOf(spelling)), this.language), low, high);
  }

  private add(word: Word, low: number, high: number): number {
    this.bytes += WORD_BYTES + CHARACTER_BYTES * word.text.length;
    this.words.push(word);
    return this.table.add(low, high, (this.keys.idOf(word.key) << 2) | stopMarkOf(word, word.stop));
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
