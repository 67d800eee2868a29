import type { Document, Language } from '@keygist/core';
import { Casing, cutPrefixes, isWord, perToken } from '@keygist/core/internal';
import { english } from '@keygist/languages/en';
import { countWords, mayBeForeign } from './detect-english.js';
import { isInLatinLetters } from './detect-script.js';
import { countStopwords, listersOf, ranked } from './detect-signs.js';
import { languageNamed } from './languages.js';

/** A sentence shows a language to be in the text by this many of its stop words, at this share of its words. */
const FEWEST_TO_SHOW = 3;
const SHARE_TO_SHOW = 0.25;
/** After that, this many put any sentence in it. */
const FEWEST_TO_FOLLOW = 2;
/** Most function words are this short, and most of the words that would have to be looked up are not. */
const LONGEST_SUSPECT = 5;
/** A text with no full stops is one sentence, and this many of its tokens tell its languages. */
const LONGEST_SAMPLE = 10_000;

const foreignStopsOf = perToken(({ stop, lower }) =>
  Number(!stop && (lower.length <= LONGEST_SUSPECT || lower.includes("'")) && listersOf(lower).length > 0),
);

/** Whether a sentence has as many words that only other languages list as stop words of the document's own. */
function hasForeignStops(document: Document, start: number, end: number): boolean {
  const [, own] = countWords(document, start, end);
  const foreignStopOf = foreignStopsOf(document);
  let foreign = 0;
  for (let token = start; token < end; token++) foreign += foreignStopOf(token);
  return foreign >= Math.max(own, FEWEST_TO_FOLLOW);
}

function lowerWordsOf(document: Document, start: number, end: number): string[] {
  const words = document.words.slice(start, Math.min(end, start + LONGEST_SAMPLE));
  return words
    .filter(({ casing }, at) => isWord(document, start + at) && casing !== Casing.Upper)
    .map(({ lower }) => lower);
}

/** Takes another language's stop words out of the content, and notes in `elisions` how long each of its elisions is. */
function stop(document: Document, start: number, end: number, language: Language, elisions: Map<number, number>): void {
  const { content, words } = document;
  for (let token = start; token < end; token++) {
    const { lower, casing } = words[token];
    if (!content[token] || (casing === Casing.Upper && lower.length > 1)) continue;
    const apostrophe = language.elisions.size > 0 ? lower.indexOf("'") : -1;
    const before = apostrophe > 0 && language.elisions.has(lower.slice(0, apostrophe)) ? apostrophe + 1 : 0;
    if (language.stopwords.has(lower.slice(before))) content[token] = 0;
    else if (before > 0) elisions.set(token, before);
  }
}

/** In another script, even a lone "the" is English. */
function stopEnglish({ content, words }: Document): void {
  for (let token = 0; token < words.length; token++) {
    const { lower, casing } = words[token];
    const mayBeStop = lower.charCodeAt(0) < 0x80 && (casing !== Casing.Upper || lower.length === 1);
    if (mayBeStop && english.stopwords.has(lower)) content[token] = 0;
  }
}

/** The loop over all sentences stands alone, so that no rare case undoes its compiled code. */
function sentencesWhere(document: Document, test: typeof mayBeForeign): number[] {
  const { sentenceStarts, sentenceCount } = document;
  const found: number[] = [];
  for (let sentence = 0; sentence < sentenceCount; sentence++)
    if (test(document, sentenceStarts[sentence], sentenceStarts[sentence + 1])) found.push(sentence);
  return found;
}

function stopInSentences(document: Document, sentences: readonly number[]): Document {
  const { sentenceStarts, language } = document;
  const shown = new Set<string>();
  const suspects = sentences.flatMap((sentence) => {
    const [start, end] = sentenceStarts.subarray(sentence);
    const words = lowerWordsOf(document, start, end);
    const counts = countStopwords(words);
    const own = counts.get(language.code) ?? 0;
    const rivals = ranked([...counts].filter(([, count]) => count >= FEWEST_TO_FOLLOW && count > own));
    if (rivals[0]?.[1] >= Math.max(FEWEST_TO_SHOW, SHARE_TO_SHOW * words.length, 2 * own)) shown.add(rivals[0][0]);
    return rivals.length > 0 ? { start, end, rivals } : [];
  });
  const elisions = new Map<number, number>();
  for (const { start, end, rivals } of suspects)
    for (const [code] of rivals) if (shown.has(code)) stop(document, start, end, languageNamed(code), elisions);
  return elisions.size > 0 ? cutPrefixes(document, elisions) : document;
}

/** Takes the function words of any second language out of a new document's content, in the sentences that are in it. */
export function stopOtherLanguages(document: Document): Document {
  const isEnglish = document.language === english;
  const suspects = sentencesWhere(document, isEnglish ? mayBeForeign : hasForeignStops);
  if (!isEnglish && !isInLatinLetters(document.language)) stopEnglish(document);
  return suspects.length > 0 ? stopInSentences(document, suspects) : document;
}
