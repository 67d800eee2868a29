import type { Language } from '@keygist/core';
import { Casing, Flag, isWord } from '@keygist/core/internal';
import { isCounted, type Sentences } from './sentences.js';

/** The most tokens in a listed opening, and in one that a pattern may need. */
const LONGEST_OPENING = 5;
const LONGEST_FALSE_POINTER = 7;
const FURTHEST_ANTECEDENT = 5;
/** A demonstrative further into a sentence than this may well point within it. */
const EARLY = 8;
/** What the patterns would not expect: a curly apostrophe, and any white space but one space. */
const UNUSUAL_SPELLING = /’|\s{2,}|[^\S ]/g;
const COLON = /[:：]/;
const QUESTION = /[?？؟]\p{P}{0,3}$/u;
const FRAGMENT = /^\p{P}*\p{Ll}+[ ,']|^[>)\]]|[,;—–…-]$/u;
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

/** A demonstrative often sums up all that went before, so no one sentence would explain it. */
function tieOfOpening({ backPointers, connectives, demonstratives }: Language, opening: string): number {
  if (connectives.has(opening) || demonstratives.has(opening)) return Tie.Connective;
  return backPointers.has(opening) ? Tie.Pointer : Tie.None;
}

/** The `Tie` of the longest listed opening from this token on. */
function listedTie({ document }: Sentences, first: number, end: number): number {
  const { words, flags, language } = document;
  // A contraction ties as its first part does: "he's".
  let tie = tieOfOpening(language, words[first].lower.split("'")[0]);
  for (let token = first, opening = ''; token < Math.min(end, first + LONGEST_OPENING); token++) {
    opening += (token === first || flags[token] & Flag.Attached ? '' : '_') + words[token].lower;
    tie = tieOfOpening(language, opening) || tie;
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

/** Whether a sentence soon has a "this" with no noun after it. */
function pointsBackWithin(sentences: Sentences, sentence: number): boolean {
  const { document, ends } = sentences;
  const first = firstWordOf(sentences, sentence);
  for (let token = first + 1; token < Math.min(first + EARLY, ends[sentence]); token++) {
    const isBare = document.language.demonstratives.has(document.words[token].lower) && !document.content[token + 1];
    if (isBare) return true;
  }
  return false;
}

/** How often a speaker says a word twice running. */
function countStumbles({ document, starts, ends }: Sentences, sentence: number): number {
  let stumbles = 0;
  for (let token = starts[sentence] + 1; token < ends[sentence]; token++) {
    if (document.terms[token] === document.terms[token - 1] && isWord(document, token)) stumbles++;
  }
  return stumbles;
}

/** How badly a sentence reads alone. A question, a fragment, a quotation and a bare "this" count 1 each, and a stumble half. */
export function countFlaws(sentences: Sentences, sentence: number): number {
  const text = sourceOf(sentences, sentences.starts[sentence], sentences.ends[sentence]);
  const quoted = text.search(QUOTATION_MARK) === 0 ? 1 : (text.match(QUOTATION_MARK)?.length ?? 0) % 2;
  const dangles = Number(pointsBackWithin(sentences, sentence));
  return (
    Number(QUESTION.test(text)) +
    Number(FRAGMENT.test(text)) +
    quoted +
    dangles +
    countStumbles(sentences, sentence) / 2
  );
}
