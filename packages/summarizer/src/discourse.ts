import type { Language } from '@keygist/core';
import { Casing, Flag } from '@keygist/core/internal';
import { isCounted, type Sentences } from './sentences.js';

/** The most tokens in an opening that a pattern may need. */
const LONGEST_FALSE_POINTER = 7;
const FURTHEST_ANTECEDENT = 5;
/** What the patterns would not expect: a curly apostrophe, and any white space but one space. */
const UNUSUAL_SPELLING = /’|\s\s+|[^\S ]/g;
/** A colon at the end, perhaps inside markup. */
const COLON = /[:：] ?[>*_-]*$/;
export const QUOTATION_MARK = /["“”„«»「」]/g;

/** How a sentence depends on those before it. */
export const Tie = { None: 0, Connective: 1, Pointer: 2 } as const;

export function firstWordOf({ document, starts }: Sentences, sentence: number): number {
  let token = starts[sentence];
  while (!isCounted(document, token)) token++;
  return token;
}

export function sourceOf({ document }: Sentences, start: number, end: number): string {
  return document.text.slice(document.starts[start], document.ends[end - 1]);
}

export function lowerTextOf(sentences: Sentences, start: number, end: number): string {
  return sourceOf(sentences, start, end)
    .toLowerCase()
    .replace(UNUSUAL_SPELLING, (found) => (found === '’' ? "'" : ' '));
}

function isFalsePointer(sentences: Sentences, token: number, end: number): boolean {
  const phrase = lowerTextOf(sentences, token, Math.min(token + LONGEST_FALSE_POINTER, end));
  return sentences.document.language.falsePointers?.test(phrase) === true;
}

const openingsByLanguage = new WeakMap<Language, Map<string, number>>();

/** Each listed opening's `Tie`, and `None` for every start of one. */
function listOpenings(language: Language): Map<string, number> {
  const { backPointers, connectives, demonstratives } = language;
  const openings = new Map<string, number>();
  for (const opening of [...backPointers, ...connectives, ...demonstratives]) {
    for (let end = 1; end < opening.length; end++) openings.set(opening.slice(0, end), Tie.None);
  }
  for (const opening of backPointers) openings.set(opening, Tie.Pointer);
  // A demonstrative often sums up all that went before, so no one sentence would explain it.
  for (const opening of [...connectives, ...demonstratives]) openings.set(opening, Tie.Connective);
  openingsByLanguage.set(language, openings);
  return openings;
}

/** The `Tie` of the longest listed opening from this token on. */
function listedTie({ document: { words, flags, language } }: Sentences, first: number, end: number): number {
  const openings = openingsByLanguage.get(language) ?? listOpenings(language);
  let opening = words[first].lower;
  const apostrophe = opening.indexOf("'");
  // A contraction ties as its first part does: "he's".
  let tie = openings.get(opening) || (apostrophe > 0 && openings.get(opening.slice(0, apostrophe))) || Tie.None;
  for (let token = first + 1; token < end && openings.has(opening); token++) {
    opening += (flags[token] & Flag.Attached ? '' : '_') + words[token].lower;
    tie = openings.get(opening) || tie;
  }
  return tie;
}

/** Whether a sentence opens with a word such as "He" or "But". */
export function tieOf(sentences: Sentences, sentence: number): number {
  const { document, ends } = sentences;
  const first = firstWordOf(sentences, sentence);
  // A stop word that counts as content is a name here: "IT departments".
  if (document.content[first] && document.words[first].stop) return Tie.None;
  const tie = listedTie(sentences, first, ends[sentence]);
  return tie === Tie.None || isFalsePointer(sentences, first, ends[sentence]) ? Tie.None : tie;
}

/** Whether a sentence greets, thanks, or ends in a colon and so only introduces what follows. */
export function isIdle(sentences: Sentences, sentence: number): boolean {
  const text = lowerTextOf(sentences, sentences.starts[sentence], sentences.ends[sentence]);
  return COLON.test(text.slice(-3)) || sentences.document.language.courtesies?.test(text) === true;
}

/** Whether a sentence has a pointing word too, with no name before it. */
function alsoPoints({ document, starts, ends }: Sentences, sentence: number, term: number): boolean {
  const { terms, words, content } = document;
  let points = false;
  for (let token = starts[sentence]; token < ends[sentence]; token++) {
    if (!points && content[token] && words[token].casing !== Casing.Lower) return false;
    points ||= terms[token] === term;
  }
  return points;
}

/** Whether a sentence ends a quotation and has no words outside it. */
function isSpeech(sentences: Sentences, sentence: number): boolean {
  const text = sourceOf(sentences, sentences.starts[sentence], sentences.ends[sentence]).slice(1);
  return text.search(QUOTATION_MARK) === text.length - 1;
}

/** The sentence that says what a sentence's opening stands for. In "Ann left. Then she ran. She fell.", it is the first. */
export function antecedentOf(sentences: Sentences, sentence: number): number | undefined {
  if (sentence === 0 || tieOf(sentences, sentence) !== Tie.Pointer) return undefined;
  const pointer = sentences.document.terms[firstWordOf(sentences, sentence)];
  const earliest = Math.max(0, sentence - FURTHEST_ANTECEDENT);
  let antecedent = sentence - 1;
  while (antecedent > earliest && (alsoPoints(sentences, antecedent, pointer) || isSpeech(sentences, antecedent)))
    antecedent--;
  return antecedent;
}
