import { type Document, type Language, perWord, type Word } from '@keygist/core';
import { continues, FingerprintTable, Kind, kindOf } from '@keygist/core/internal';
import { isNegation } from './roles.js';

/** Stands in a text's stems where no phrase can run on. */
const BREAK = 0;
const ROOT = -1;
const NEGATION = '!';

export interface Stem {
  readonly text: string;
  /** What it adds to a phrase's meaning: nothing for a stop word, and the same for every negation. */
  readonly idea: string;
}

/** A text as the numbers of its stems. */
export interface StemmedText {
  readonly stems: readonly number[];
  /** Where each token's stems start and end. A hyphenated word has several, so that "top-up" is "top up". */
  readonly starts: readonly number[];
  readonly ends: readonly number[];
}

/** Numbers phrases by their stems, across documents and languages, and finds them in a text. */
export class PhraseTree {
  private readonly stemNumbers = new Map<string, number>();
  private readonly children = new FingerprintTable();
  /** For each phrase, the one that is a stem shorter, and that stem. */
  private readonly parents: number[] = [];
  private readonly lastStems: number[] = [];
  private readonly stems: Stem[] = [{ text: '', idea: '' }];
  private growing = true;
  private readonly stemsOfWord = perWord((word, { language }) => this.numberStems(word, language));

  /** The number of phrases, those that only start another included. */
  get size(): number {
    return this.children.size;
  }

  /** From here on a new stem is only a break, so that reading more texts takes no more memory. */
  close(): void {
    this.growing = false;
  }

  read(document: Document): StemmedText {
    const stemsOf = this.stemsOfWord(document);
    const text = { stems: [] as number[], starts: [] as number[], ends: [] as number[] };
    for (let token = 0; token < document.length; token++) {
      if (!continues(document, token)) text.stems.push(BREAK);
      text.starts.push(text.stems.length);
      if (kindOf(document, token) === Kind.Punctuation) text.stems.push(BREAK);
      else for (const stem of stemsOf(document.words[token])) text.stems.push(stem);
      text.ends.push(text.stems.length);
    }
    return text;
  }

  /** The number of the phrase that the tokens from `start` up to `end` spell. */
  add({ stems, starts, ends }: StemmedText, start: number, end: number): number {
    const { children } = this;
    let phrase = ROOT;
    for (let at = starts[start]; at < ends[end - 1]; at++) {
      const known = this.childOf(phrase, stems[at]);
      if (known < 0) {
        children.add(phrase, mix(phrase, stems[at]), 0);
        this.parents.push(phrase);
        this.lastStems.push(stems[at]);
      }
      phrase = known < 0 ? children.size - 1 : known;
    }
    return phrase;
  }

  /** The phrase's beginnings, from its first stem to the whole of it. */
  beginningsOf(phrase: number): number[] {
    return phrase === ROOT ? [] : [...this.beginningsOf(this.parents[phrase]), phrase];
  }

  stemsOf(phrase: number): Stem[] {
    return this.beginningsOf(phrase).map((beginning) => this.stems[this.lastStems[beginning]]);
  }

  /** Visits every occurrence of a known phrase. */
  forEachIn(stems: readonly number[], visit: (phrase: number) => void): void {
    for (let start = 0; start < stems.length; start++) {
      for (let at = start, phrase = ROOT; at < stems.length && stems[at] !== BREAK; at++) {
        phrase = this.childOf(phrase, stems[at]);
        if (phrase < 0) break;
        visit(phrase);
      }
    }
  }

  private childOf(parent: number, stem: number): number {
    return this.children.numberAt(this.children.slotOf(parent, mix(parent, stem)));
  }

  private numberStems({ lower, key, possessive }: Word, language: Language): number[] {
    return (possessive ? key : lower).split(/(?<=\p{L})[-‐](?=\p{L})/u).map((part) => {
      const stem = language.stem(part.replaceAll("'", ''));
      if (this.growing && !this.stemNumbers.has(stem)) {
        const empty = language.stopwords.has(part) && !language.degreeWords.has(part);
        const idea = isNegation(part, language) ? NEGATION : empty ? '' : stem;
        this.stemNumbers.set(stem, this.stems.push({ text: stem, idea }) - 1);
      }
      return this.stemNumbers.get(stem) ?? BREAK;
    });
  }
}

/** Differs for any two stems under one parent, so the parent and this name a child exactly. */
function mix(parent: number, stem: number): number {
  return Math.imul(stem + Math.imul(parent, 0x85ebca6b), 0x9e3779b1);
}
