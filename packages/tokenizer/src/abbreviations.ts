import type { Language } from '@keygist/languages';
import { BLANK, classAt, DIGIT, LETTER, LOWER, matchEnd, skip, UPPER } from './characters.js';
import { isStopwordAt } from './joiners.js';

const LONGEST_ABBREVIATION = 10;
const DOTTED = /^(?:\p{L}\p{Ll}?\.)+\p{L}$/u;
const CLOSERS = /['"’”)\]]{0,3}/y;
const INITIAL = /\p{Lu}\./uy;
const NUMERAL = /\d{1,4}|[IVX]{2,5}/y;
/** The day or the month of "3. 5. 2020". */
const IN_DATE = /\d\d?\.\s\d\d?\.|(?<=\b\d\d?\.\s)\d\d?\.\s\d{4}/y;

const LONGEST_SPACED_PART = 2;
const MOST_SPACED_PARTS = 4;
const SPACED_PART = /\.[ \u00a0\u2009\u202f]\p{L}{1,3}(?=\.)/uy;
const INITIALS = /^(?:\p{Lu}\.)+\p{Lu}$/u;
const SMALL_LETTERS = /^(?:\p{Ll}\.)+\p{Ll}$/u;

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

/** The word before the one at `start`, in lower case. */
function wordBefore(text: string, start: number): string {
  let end = start;
  while (end > 0 && start - end < 3 && classAt(text, end - 1) & BLANK) end--;
  let first = end;
  while (end - first <= LONGEST_ABBREVIATION && classAt(text, first - 1) & LETTER) first--;
  return text.slice(first, end).toLowerCase();
}

/** Whether the number from `start` to `end` and its full stop are an ordinal, given where the next token starts. */
function isOrdinal(text: string, start: number, end: number, next: number, language: Language): boolean {
  const following = classAt(text, next);
  if (following & DIGIT) return matchEnd(IN_DATE, text, start) > start;
  if (!(following & LETTER)) return false;
  const short = end - start <= 2 && (classAt(text, start) & DIGIT) !== 0;
  return (short || language.ordinalCues.has(wordBefore(text, start))) && !opensSentence(text, next, language);
}

/**
 * Where an abbreviation with spaces in it ends, before its last full stop: "z. B.", "т. е.", "EE. UU.". That is `end`
 * itself if the word from `start` to `end` opens none.
 */
export function spacedEnd(text: string, start: number, end: number, language: Language): number {
  if (end - start > LONGEST_SPACED_PART) return end;
  let found = end;
  for (let last = end, parts = 1; parts < MOST_SPACED_PARTS; parts++) {
    const next = matchEnd(SPACED_PART, text, last);
    if (next === last) break;
    last = next;
    const written = text.slice(start, last).replace(/\s/g, '');
    const word = written.toLowerCase();
    const listed = language.abbreviations.has(word) || language.closingAbbreviations.has(word);
    if (listed ? !INITIALS.test(written) : SMALL_LETTERS.test(written)) found = last;
  }
  return found;
}

/** Reads the full stop that follows the word from `start` to `end`. */
export function readStop(text: string, start: number, end: number, language: Language): Stop {
  if (end - start > LONGEST_ABBREVIATION || text[end + 1] === '.') return 'separate';
  const next = skip(text, classAt(text, end + 1) & BLANK ? end + 1 : matchEnd(CLOSERS, text, end + 1), BLANK);
  const following = classAt(text, next);
  if (language.ordinalStops && matchEnd(NUMERAL, text, start) === end && isOrdinal(text, start, end, next, language))
    return 'abbreviation';
  if (classAt(text, start) & DIGIT) return 'separate';
  if (end - start === 1 && classAt(text, start) & UPPER) {
    if (following & LOWER || isInitialAt(text, next)) return 'abbreviation';
    const ends = !(following & UPPER) || opensSentence(text, next, language) || isLabel(text, start, language);
    return ends ? 'separate' : 'abbreviation';
  }
  if (end - start === 1 && following & DIGIT) return 'abbreviation';
  // No sentence is a bracket and one small word: "(lat. Cutis)".
  if (start > 0 && text[start - 1] === '(' && classAt(text, start) & LOWER && text[end + 1] === ' ')
    return 'abbreviation';
  let word = text.slice(start, end).toLowerCase();
  const dotted = word.includes('.') && DOTTED.test((word = word.replace(/\s/g, '')));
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
