import { type Document, perWord, type Word } from '@keygist/core';
import { Casing, stemmerOf } from '@keygist/core/internal';
import { combine, hashText } from './hashing.js';

const ACRONYM = /^\p{Lu}[\p{Lu}.]{1,11}s?$/u;
const PEOPLE_ENDING = /(?<=.{4})(?:i?an?|ese|i)$/;

/** Each list of marks starts from its own number, so that no two kinds meet. */
const Start = { Acronym: 1, LongForm: 2, Place: 3 } as const;

interface Marks {
  /** The sum of its parts' stems. */
  readonly bag: number;
  /** The first letter of each part. */
  readonly initials: readonly number[];
  /** For a word that stands alone: its own mark, and the mark of a phrase that would say the same. */
  readonly own: number;
  readonly rival: number;
}

function spell(start: number, letters: readonly number[]): number {
  let mark = start;
  for (const letter of letters) mark = combine(mark, letter);
  return mark;
}

function aliasesOf({ text, key, casing }: Word): [own: number, rival: number] {
  if (casing === Casing.Capitalized) {
    const place = combine(Start.Place, hashText(key.replace(PEOPLE_ENDING, '')));
    return [place, place];
  }
  if (casing === Casing.Lower || !ACRONYM.test(text)) return [0, -1];
  const letters = Array.from(text.replace(/\.|s$/g, '').toLowerCase(), (letter) => letter.charCodeAt(0));
  return [spell(Start.Acronym, letters), spell(Start.LongForm, letters)];
}

const marksOf = perWord((word, document): Marks => {
  const parts = word.lower.split(/[-–]/);
  const stems = parts.length > 1 ? parts.map((part) => document.language.stem(part)) : [stemmerOf(document)(word)];
  const [own, rival] = aliasesOf(word);
  return {
    bag: stems.reduce((sum, stem) => (sum + hashText(stem)) & 0x3fffffff, 0),
    initials: parts.map((part) => part.charCodeAt(0) | 0),
    own,
    rival,
  };
});

/**
 * Knows whether a phrase says what a listed one does: with other hyphens, stop words, word endings or word order; as an
 * acronym or its long form; or as a place or its people.
 */
export class Sameness {
  private readonly document: Document;
  private readonly marksOf: (word: Word) => Marks;
  private readonly listed = new Set<number>();
  private bag = 0;
  private own = 0;

  constructor(document: Document) {
    this.document = document;
    this.marksOf = marksOf(document);
  }

  repeats(start: number, end: number): boolean {
    const { words, content } = this.document;
    let { own, rival } = this.marksOf(words[start]);
    let bag = 0;
    if (end - start > 1) {
      own = Start.LongForm;
      rival = Start.Acronym;
    }
    for (let token = start; token < end; token++) {
      if (!content[token] && words[token].stop) continue;
      const marks = this.marksOf(words[token]);
      bag = (bag + marks.bag) & 0x3fffffff;
      if (end - start === 1) break;
      own = spell(own, marks.initials);
      rival = spell(rival, marks.initials);
    }
    this.bag = bag;
    this.own = own;
    return this.listed.has(bag) || this.listed.has(rival);
  }

  /** Lists the phrase that `repeats` was last asked about. */
  list(): void {
    this.listed.add(this.bag).add(this.own);
  }
}
