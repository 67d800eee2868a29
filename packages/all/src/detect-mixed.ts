import { type Document, type Language, perWord, type Word } from '@keygist/core';
import { Casing, cutWord, Flag, isWord } from '@keygist/core/internal';
import { english } from '@keygist/languages/en';
import { countWords, mayBeForeign } from './detect-english.js';
import { countStopwords, listersOf, ranked } from './detect-signs.js';
import { languageNamed } from './languages.js';

/** A sentence shows a language to be in the text by this many of its stop words, at this share of its words. */
const FEWEST_TO_SHOW = 3;
const SHARE_TO_SHOW = 0.25;
/** After that, this many put any sentence in it. */
const FEWEST_TO_FOLLOW = 2;

interface Suspect {
  readonly sentence: number;
  /** The languages that have more stop words in it than the document's own has. */
  readonly codes: readonly string[];
}

const foreignStopsOf = perWord(({ stop, lower }) => Number(!stop && listersOf(lower).length > 0));

/** Whether a sentence has as many words that only other languages list as stop words of the document's own. */
function hasForeignStops(document: Document, start: number, end: number): boolean {
  const [, own] = countWords(document, start, end);
  const foreignStopOf = foreignStopsOf(document);
  let foreign = 0;
  for (let token = start; token < end; token++) foreign += foreignStopOf(document.words[token]);
  return foreign >= Math.max(own, FEWEST_TO_FOLLOW);
}

function lowerWordsOf(document: Document, start: number, end: number): string[] {
  const words = document.words.slice(start, end);
  return words
    .filter(({ casing }, at) => isWord(document, start + at) && casing !== Casing.Upper)
    .map(({ lower }) => lower);
}

/** Takes another language's stop words out of the content, and its elisions off their words. */
function stop(document: Document, start: number, end: number, language: Language): void {
  const { content, flags } = document;
  const words = document.words as Word[];
  for (let token = start; token < end; token++) {
    const word = words[token];
    if (!content[token] || (word.casing === Casing.Upper && word.lower.length > 1)) continue;
    const apostrophe = language.elisions.size > 0 ? word.lower.indexOf("'") : -1;
    const before = apostrophe > 0 && language.elisions.has(word.lower.slice(0, apostrophe)) ? apostrophe + 1 : 0;
    if (language.stopwords.has(word.lower.slice(before))) content[token] = 0;
    else if (before > 0) {
      words[token] = cutWord(word.id, word, { before, after: 0 }, document.language);
      flags[token] |= Flag.Barrier;
    }
  }
}

/** Takes the function words of any second language out of a new document's content, in the sentences that are in it. */
export function stopOtherLanguages(document: Document, latin: boolean): Document {
  const { sentenceStarts, sentenceCount, language } = document;
  const isSuspect = language === english ? mayBeForeign : hasForeignStops;
  const shown = new Set<string>();
  const suspects: Suspect[] = [];
  for (let sentence = 0; sentence < sentenceCount; sentence++) {
    const start = sentenceStarts[sentence];
    const end = sentenceStarts[sentence + 1];
    if (!isSuspect(document, start, end)) continue;
    const words = lowerWordsOf(document, start, end);
    const counts = countStopwords(words);
    const own = counts.get(language.code) ?? 0;
    const rivals = ranked(counts).filter(([, count]) => count >= FEWEST_TO_FOLLOW && count > own);
    if (rivals.length === 0) continue;
    const [[code, most]] = rivals;
    if (most >= Math.max(FEWEST_TO_SHOW, SHARE_TO_SHOW * words.length, 2 * own)) shown.add(code);
    suspects.push({ sentence, codes: rivals.map(([rival]) => rival) });
  }
  for (const { sentence, codes } of suspects) {
    for (const code of codes.filter((rival) => shown.has(rival)))
      stop(document, sentenceStarts[sentence], sentenceStarts[sentence + 1], languageNamed(code));
  }
  // In another script, even a lone "the" is English.
  if (!latin) stop(document, 0, document.length, english);
  return document;
}
