import type { Language } from '@keygist/languages';
import { mend } from '@keygist/tokenizer';
import { createWord, type Word } from './word.js';

/** Past this many spellings, the next document starts a new vocabulary. */
const MOST_WORDS = 60_000;
const MOST_LANGUAGES = 8;
/** Unpredictable, so that no text can be made to collide. Results never depend on it. */
const SEED = (Math.random() * 2 ** 30) | 0;

function hashOf(text: string, start: number, end: number): number {
  let hash = SEED;
  for (let index = start; index < end; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash ^ (hash >>> 15)) & 0x3fffffff;
}

function spells(spelling: string, text: string, start: number, end: number): boolean {
  if (spelling.length !== end - start) return false;
  for (let index = start; index < end; index++) {
    if (spelling.charCodeAt(index - start) !== text.charCodeAt(index)) return false;
  }
  return true;
}

/** The words of one language that have been met, found by their place in a text without making a string. */
export class Vocabulary {
  readonly words: Word[] = [];
  private readonly language: Language;
  private readonly spellings: string[] = [];
  private readonly hashes: number[] = [];
  /** An open-addressed table of word ids, counted from 1. */
  private table = new Int32Array(1 << 12);
  private readonly keyIds = new Map<string, number>();
  private readonly keyOfWord: number[] = [];
  /** For each key, its term number in the document being read, counted from 1. */
  private readonly termOfKey: number[] = [];

  constructor(language: Language) {
    this.language = language;
  }

  intern(text: string, start: number, end: number): Word {
    const hash = hashOf(text, start, end);
    const mask = this.table.length - 1;
    for (let slot = hash & mask; this.table[slot] !== 0; slot = (slot + 1) & mask) {
      const id = this.table[slot] - 1;
      if (this.hashes[id] === hash && spells(this.spellings[id], text, start, end)) return this.words[id];
    }
    // A plain slice would keep its whole document alive; this one is cut from a copy.
    return this.add(` ${text.slice(start, end)}`.slice(1), hash);
  }

  /** Writes each word's term into `terms`, numbering terms as they first appear, and gives their count. */
  numberTerms(words: readonly Word[], terms: Int32Array): number {
    const { keyOfWord, termOfKey } = this;
    const keys: number[] = [];
    for (let token = 0; token < words.length; token++) {
      const key = keyOfWord[words[token].id];
      terms[token] = (termOfKey[key] ||= keys.push(key)) - 1;
    }
    for (const key of keys) termOfKey[key] = 0;
    return keys.length;
  }

  private add(spelling: string, hash: number): Word {
    const word = createWord(this.words.length, mend(spelling), this.language);
    let key = this.keyIds.get(word.key);
    if (key === undefined) this.keyIds.set(word.key, (key = this.termOfKey.push(0) - 1));
    this.words.push(word);
    this.spellings.push(spelling);
    this.hashes.push(hash);
    this.keyOfWord.push(key);
    if (2 * this.words.length > this.table.length) {
      this.table = new Int32Array(4 * this.table.length);
      for (let id = 0; id < word.id; id++) this.place(id);
    }
    this.place(word.id);
    return word;
  }

  private place(id: number): void {
    const mask = this.table.length - 1;
    let slot = this.hashes[id] & mask;
    while (this.table[slot] !== 0) slot = (slot + 1) & mask;
    this.table[slot] = id + 1;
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
  if (vocabulary.words.length > MOST_WORDS) vocabularies.delete(language);
  return result;
}
