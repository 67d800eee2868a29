import type { Document, Language } from '@keygist/core';
import { Casing, Flag, remember } from '@keygist/core/internal';
import { isCounted, type Sentences } from './sentences.js';

/** The most tokens in an opening that a pattern may need. */
const LONGEST_FALSE_POINTER = 7;
const FURTHEST_ANTECEDENT = 5;
/** A demonstrative further into a sentence than this may well point within it. */
const EARLY = 8;
/** What the patterns would not expect: a curly apostrophe, and any white space but one space. */
const UNUSUAL_SPELLING = /’|\s{2,}|[^\S ]/g;
const CONTRACTED = /'.*/;
const COLON = /[:：]/;
const HEADLESS = /^\p{P}*\p{Ll}+[ ,']|^[>)\]]/u;
/** The end of a question, or of a sentence that breaks off. */
const UNFINISHED = /(?:[?？؟]\p{P}*|[\p{L},;—–…-])$/u;
const CAPTION = 6;
const QUOTATION_MARK = /["“”„«»「」]/g;

/** How a sentence depends on those before it. */
export const Tie = { None: 0, Connective: 1, Pointer: 2 } as const;

function firstWordOf({ document, starts }: Sentences, sentence: number): number {
  let token = starts[sentence];
  while (!isCounted(document, token)) token++;
  return token;
}

function sourceOf({ document }: Sentences, start: number, end: number): string {
  return document.text.slice(document.starts[start], document.ends[end - 1]);
}

function lowerTextOf(sentences: Sentences, start: number, end: number): string {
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
  // A contraction ties as its first part does: "he's".
  let tie = openings.get(opening) || openings.get(opening.replace(CONTRACTED, '')) || Tie.None;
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
  return COLON.test(text.slice(-1)) || sentences.document.language.courtesies?.test(text) === true;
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

/** The sentence that says what a sentence's opening stands for. In "Ann left. Then she ran. She fell.", it is the first. */
export function antecedentOf(sentences: Sentences, sentence: number): number | undefined {
  if (sentence === 0 || tieOf(sentences, sentence) !== Tie.Pointer) return undefined;
  const pointer = sentences.document.terms[firstWordOf(sentences, sentence)];
  const earliest = Math.max(0, sentence - FURTHEST_ANTECEDENT);
  let antecedent = sentence - 1;
  while (antecedent > earliest && alsoPoints(sentences, antecedent, pointer)) antecedent--;
  return antecedent;
}

/** A bare "this" early in a sentence counts 2, and each hesitation or word said twice running 1. */
function countSlips({ document, starts, ends }: Sentences, sentence: number): number {
  const { terms, words, content, language, speakers } = document;
  let dangles = false;
  let stumbles = 0;
  for (let first = starts[sentence], token = first + 1; token < ends[sentence]; token++) {
    stumbles += isCounted(document, token) && terms[token] === terms[token - 1] ? 1 : 0;
    stumbles += speakers.length > 0 && language.hesitations.has(words[token].lower) ? 1 : 0;
    dangles ||= token < first + EARLY && !content[token + 1] && language.demonstratives.has(words[token].lower);
  }
  return stumbles + (dangles ? 2 : 0);
}

function isReport({ text, language }: Document): boolean {
  return language.reportedSpeech?.test(text) === true;
}

/** Only in a report does a scene in the present tense stand out as a picture's caption. */
function isCaption(document: Document, text: string): boolean {
  return remember(document, isReport, isReport) && document.language.scenes?.test(text) === true;
}

/** How badly a sentence reads alone. A question, a fragment and a quotation count 2 each, and a caption more. */
export function countFlaws(sentences: Sentences, sentence: number): number {
  const text = sourceOf(sentences, sentences.starts[sentence], sentences.ends[sentence]);
  const quoted = text.search(QUOTATION_MARK) === 0 ? 1 : (text.match(QUOTATION_MARK)?.length ?? 0) % 2;
  const broken = (HEADLESS.test(text) ? 1 : 0) + (UNFINISHED.test(text.slice(-4)) ? 1 : 0);
  return 2 * (quoted + broken) + countSlips(sentences, sentence) + (isCaption(sentences.document, text) ? CAPTION : 0);
}
