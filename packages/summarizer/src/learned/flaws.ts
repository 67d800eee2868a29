import type { Document } from '@keygist/core';
import { Casing, isWord, remember } from '@keygist/core/internal';
import { firstWordOf, lowerTextOf, QUOTATION_MARK, sourceOf } from '../discourse.js';
import type { Sentences } from '../sentences.js';
import type { Reading } from './reading.js';

/** What each flaw costs a sentence, in words. */
const Cost = {
  quotation: 2,
  fragment: 2,
  dangler: 2,
  link: 2,
  caption: 6,
  stumble: 1,
  padding: 0.5,
  noClause: 2,
} as const;
/** A demonstrative further into a sentence than this may well point within it. */
const EARLY = 8;
/** A word that a speaker breaks off has at most this many letters. */
const LONGEST_FALSE_START = 3;
/** The end of a question, or a mark at which a sentence breaks off. */
const UNFINISHED = /[?？؟]\W*$|[,;—–…\\-]$/;
/** What opens a quoted line, the rest of a bracket, or a sentence that is all in brackets. */
const ASIDE = /^(?:[>)\]]|\([^()]*\)$)/;

/** Whether a sentence is a question, or lacks its start or its end. It can do both. */
function countBreaks(sentences: Sentences, sentence: number, text: string): number {
  const { document, ends } = sentences;
  const first = document.words[firstWordOf(sentences, sentence)];
  const isHeadless = first.casing === Casing.Lower && first.text[0] !== first.text[0].toUpperCase();
  const isUnfinished = isWord(document, ends[sentence] - 1) || UNFINISHED.test(text.slice(-4));
  return Number(isHeadless || ASIDE.test(text)) + Number(isUnfinished);
}

/** Whether a bare "this" comes early in a sentence. */
function dangles({ document, starts, ends }: Sentences, sentence: number): boolean {
  const { words, content, language } = document;
  const end = Math.min(ends[sentence], starts[sentence] + EARLY);
  for (let token = starts[sentence] + 1; token < end; token++) {
    if (words[token].stop && !content[token + 1] && language.demonstratives.has(words[token].lower)) return true;
  }
  return false;
}

/** Counts hesitations, and words that are said twice running. */
function countStumbles({ sentences: { document, starts, ends }, entries }: Reading, sentence: number): number {
  const { terms, content } = document;
  let stumbles = 0;
  for (let token = starts[sentence], end = ends[sentence]; token < end; token++) {
    const { size, hesitates } = entries[terms[token]];
    if ((hesitates && !content[token]) || (size > 0 && terms[token] === terms[token + 1])) stumbles++;
  }
  return stumbles;
}

/** Counts words that are broken off, as in "the re remote", and pairs that are said again, as in "we can uh we can". */
function countFalseStarts({ document, starts, ends }: Sentences, sentence: number): number {
  const { terms, words } = document;
  let found = 0;
  for (let token = starts[sentence], end = ends[sentence]; token + 2 < end; token++) {
    if (!isWord(document, token) || terms[token] === terms[token + 1]) continue;
    const { lower, casing, stop } = words[token];
    const isScrap = casing === Casing.Lower && !stop && lower.length <= LONGEST_FALSE_START;
    const isBegunAgain = (at: number): boolean =>
      at < end &&
      (terms[at] === terms[token] ? terms[at + 1] === terms[token + 1] : isScrap && words[at].lower.startsWith(lower));
    if (isBegunAgain(token + 1) || isBegunAgain(token + 2) || isBegunAgain(token + 3)) found++;
  }
  return found;
}

/** A meeting has hundreds of sentences to choose from, so its summary can ask for fluent ones. */
function costOfTalk(sentences: Sentences, sentence: number): number {
  const { padding, clauseSigns } = sentences.document.language;
  const text = lowerTextOf(sentences, sentences.starts[sentence], sentences.ends[sentence]);
  return (
    Cost.stumble * countFalseStarts(sentences, sentence) +
    Cost.padding * ((padding && text.match(padding)?.length) ?? 0) +
    (clauseSigns?.test(text) === false ? Cost.noClause : 0)
  );
}

function isReport({ text, language }: Document): boolean {
  return language.reportedSpeech?.test(text) === true;
}

/** Only in a report does a scene in the present tense stand out as a picture's caption. */
function costOfCaption(document: Document, text: string): number {
  return remember(document, isReport, isReport) && document.language.scenes?.test(text) ? Cost.caption : 0;
}

/** How badly a sentence reads alone, in words. */
export function costOfFlaws(reading: Reading, sentence: number): number {
  const { sentences } = reading;
  const { document, starts, ends } = sentences;
  const text = sourceOf(sentences, starts[sentence], ends[sentence]);
  const mark = text.search(QUOTATION_MARK);
  const isQuoted = mark === 0 || (mark > 0 && (text.match(QUOTATION_MARK)?.length ?? 0) % 2 === 1);
  return (
    (isQuoted ? Cost.quotation : 0) +
    Cost.fragment * countBreaks(sentences, sentence, text) +
    (dangles(sentences, sentence) ? Cost.dangler : 0) +
    (text.includes('://') ? Cost.link : 0) +
    Cost.stumble * countStumbles(reading, sentence) +
    (document.speakers.length > 0 ? costOfTalk(sentences, sentence) : costOfCaption(document, text))
  );
}
