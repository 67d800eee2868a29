import type { Language } from '@keygist/languages';
import { BLANK, classAt, DIGIT, LETTER, LOWER, matchEnd, skip, UPPER } from './characters.js';
import { isStopwordAt } from './joiners.js';

const LONGEST_ABBREVIATION = 10;
const DOTTED = /^(?:\p{L}\p{Ll}?\.)+\p{L}$/u;
const CLOSERS = /['"’”)\]]{0,3}/y;
const INITIAL = /\p{Lu}\./uy;

/** What the full stop after a word is: not the word's, the word's alone, or the word's and the sentence's too. */
export type Stop = 'separate' | 'abbreviation' | 'closing';

function isInitialAt(text: string, index: number): boolean {
  return matchEnd(INITIAL, text, index) > index;
}

/** A capitalised function word seldom stands anywhere but at the start of a sentence. */
function opensSentence(text: string, index: number, language: Language): boolean {
  const word = '"“‘'.includes(text[index]) ? index + 1 : index;
  return (classAt(text, word) & UPPER) !== 0 && !isInitialAt(text, word) && isStopwordAt(text, word, language);
}

/** A lone capital after a lower-case content word is a label, as in "vitamin D" and "plan B". */
function isLabel(text: string, start: number, language: Language): boolean {
  let before = start - 1;
  while (classAt(text, before - 1) & LETTER) before--;
  return text[start - 1] === ' ' && (classAt(text, before) & LOWER) !== 0 && !isStopwordAt(text, before, language);
}

/** Reads the full stop that follows the word from `start` to `end`. */
export function readStop(text: string, start: number, end: number, language: Language): Stop {
  if (end - start > LONGEST_ABBREVIATION || text[end + 1] === '.') return 'separate';
  const next = skip(text, matchEnd(CLOSERS, text, end + 1), BLANK);
  const following = classAt(text, next);
  if (classAt(text, start) & DIGIT) {
    const ordinal = end - start <= 2 && language.ordinalStops && following & LETTER;
    return ordinal && !opensSentence(text, next, language) ? 'abbreviation' : 'separate';
  }
  if (end - start === 1 && classAt(text, start) & UPPER) {
    if (following & LOWER || isInitialAt(text, next)) return 'abbreviation';
    const ends = !(following & UPPER) || opensSentence(text, next, language) || isLabel(text, start, language);
    return ends ? 'separate' : 'abbreviation';
  }
  if (end - start === 1 && following & DIGIT) return 'abbreviation';
  const word = text.slice(start, end).toLowerCase();
  const dotted = word.includes('.') && DOTTED.test(word);
  if (!language.closingAbbreviations.has(word)) {
    // An acronym such as MS is not the abbreviation that it spells.
    if (language.abbreviations.has(word) && (dotted || !isAcronym(text, end, next))) return 'abbreviation';
    if (!dotted) return 'separate';
  } else if (following & UPPER && classAt(text, start) & LOWER && !dotted) {
    return 'separate';
  }
  return opensSentence(text, next, language) ? 'closing' : 'abbreviation';
}

function isAcronym(text: string, end: number, next: number): boolean {
  return (classAt(text, end - 1) & classAt(text, next) & UPPER) !== 0 && !(classAt(text, next + 1) & UPPER);
}
