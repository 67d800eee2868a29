import { stemWith, type PorterVariant } from './porter.js';

const FREE = -1;
const FIRST_CAPACITY = 1024;

/** A vocabulary that has grown past either bound is dropped once its job is done. */
const MOST_WORDS_KEPT = 60_000;
const MOST_CHARACTERS_KEPT = 1_000_000;

/** Adds a code point or a term to a hash. The high bits are the well-mixed ones. */
export function extendHash(hash: number, value: number): number {
  return Math.imul(((hash << 5) | (hash >>> 27)) ^ value, 0x9e3779b1);
}

/** The place of a hash in a table whose size is a power of two. */
export function slotOf(hash: number, size: number): number {
  return hash >>> (Math.clz32(size) + 1);
}

function spells(word: string, text: string, start: number, end: number): boolean {
  if (word.length !== end - start) return false;
  for (let index = 0; index < word.length; index++) {
    if (word.charCodeAt(index) !== text.charCodeAt(start + index)) return false;
  }
  return true;
}

/** Numbers the distinct words and remembers their stems. A known word is found without making a string. */
export class Vocabulary {
  /** The word for each term id. */
  readonly words: string[] = [];
  private readonly hashes: number[] = [];
  private readonly stems = new Map<PorterVariant, number[]>();
  private slots = new Int32Array(FIRST_CAPACITY).fill(FREE);
  private characters = 0;

  get isFull(): boolean {
    return this.words.length > MOST_WORDS_KEPT || this.characters > MOST_CHARACTERS_KEPT;
  }

  /** The id of the word at `start` to `end`, whose code points give `hash`. */
  termAt(text: string, start: number, end: number, hash: number): number {
    const { slots, hashes, words } = this;
    for (let slot = slotOf(hash, slots.length); slots[slot] !== FREE; slot = (slot + 1) & (slots.length - 1)) {
      const term = slots[slot];
      if (hashes[term] === hash && spells(words[term], text, start, end)) return term;
    }
    // A plain slice would keep the whole text alive for as long as the word.
    return this.add(text.slice(start, end).split('').join(''), hash);
  }

  termOf(word: string): number {
    let hash = 0;
    for (const character of word) hash = extendHash(hash, character.codePointAt(0) ?? 0);
    return this.termAt(word, 0, word.length, hash);
  }

  /** A function from a term to the term of its stem. */
  stemmer(variant: PorterVariant): (term: number) => number {
    const stems = this.stems.getOrInsert(variant, []);
    return (term) => {
      while (stems.length <= term) stems.push(FREE);
      if (stems[term] === FREE) stems[term] = this.termOf(stemWith(this.words[term], variant));
      return stems[term];
    };
  }

  private add(word: string, hash: number): number {
    if (2 * this.words.length >= this.slots.length) {
      this.slots = new Int32Array(2 * this.slots.length).fill(FREE);
      for (let term = 0; term < this.words.length; term++) this.place(term);
    }
    const term = this.words.length;
    this.words.push(word);
    this.hashes.push(hash);
    this.characters += word.length;
    this.place(term);
    return term;
  }

  private place(term: number): void {
    let slot = slotOf(this.hashes[term], this.slots.length);
    while (this.slots[slot] !== FREE) slot = (slot + 1) & (this.slots.length - 1);
    this.slots[slot] = term;
  }
}

let shared = new Vocabulary();

/** Lends the vocabulary that calls share, so that a word is stemmed once. Term ids hold only within the job. */
export function withVocabulary<Result>(job: (vocabulary: Vocabulary) => Result): Result {
  try {
    return job(shared);
  } finally {
    if (shared.isFull) shared = new Vocabulary();
  }
}
