import { type Document, frequencyOf, type Phrases, Tag } from '@keygist/core';
import { endsRun, findPhrasesOrAll, isWord, perToken, WordSet } from '@keygist/core/internal';
import type { Reading } from './candidates.js';
import { isCapitalized } from './edges.js';
import { perLanguage } from './per-language.js';
import { holdsMark, OPENING_TOKENS } from './long-texts.js';

/** Words that stand together this often are a term. */
export const REPEATED = 3;
const COHESION = 0.7;
/** With more phrases than this, one that stands once is a candidate only near the document's start. */
const MANY_PHRASES = 500;

/** A vague word is the topic after all if it makes up this share of the text, and is repeated. */
const TOPICAL_SHARE = 0.01;

const vagueKeysOf = perLanguage((language) => new WordSet([...language.vagueWords].map((word) => language.fold(word))));
const vagueWordsIn = perToken(({ key }, { language }) => vagueKeysOf(language).has(key));

type TokenTest = (token: number) => boolean;

/** Whether a longer phrase says no more than a vague word does alone: "next week", "Friday morning", "lot of people". */
function isVague({ document, tags }: Reading, isVagueWord: TokenTest, start: number, end: number): boolean {
  const { words, content, language } = document;
  if (end - start > 2) {
    return !content[start + 1] && !isCapitalized(document, start) && isWord(document, start + 1) && isVagueWord(start);
  }
  if (tags[start] === Tag.Adjective)
    return isVagueWord(start + 1) && language.generalAdjectives.has(words[start].lower);
  const opensDate = isCapitalized(document, start) && isVagueWord(start);
  return opensDate && (isVagueWord(start + 1) || /^\d/.test(words[start + 1].text));
}

/** Whether a word can be a keyphrase by itself. */
function standsAlone(reading: Reading, isVagueWord: TokenTest, token: number, frequency: number): boolean {
  const { document, tags } = reading;
  if (isVagueWord(token)) return frequency > REPEATED + TOPICAL_SHARE * document.length;
  if (frequency > 1) return true;
  // The "30th" of "July 30th".
  if (tags[token - 1] === Tag.ProperNoun && isVague(reading, isVagueWord, token - 1, token + 1)) return false;
  return tags[token] === Tag.Gerund ? tags[token - 1] === Tag.Determiner : tags[token] !== Tag.Adjective;
}

function joinsNames(document: Document, start: number, end: number): boolean {
  return isCapitalized(document, start - 1) && isCapitalized(document, end);
}

/** How often an unusual link must be repeated. Twice is enough within a name, and for a possessive: "driver's licence". */
export function leastForLink(document: Document, start: number, end: number): number {
  return start === end || joinsNames(document, start, end) ? 2 : REPEATED;
}

/** Whether the stop words from `start` up to `end` often join the halves of a term or a name: "of", or "for" in a name. */
export function isUsualLink(document: Document, tagged: boolean, start: number, end: number): boolean {
  if (start === end) return false;
  const { lower } = document.words[start];
  const named = joinsNames(document, start, end);
  if (!tagged) return named || lower.length <= 2;
  const { termLinks, nameLinks, linkArticles } = document.language;
  if (end - start > 1 && !linkArticles.has(document.words[start + 1].lower)) return false;
  return termLinks.has(lower) || (named && nameLinks.has(lower));
}

/** Any other link must prove itself: the phrase is repeated, and its ends seldom stand apart, as in "bed and breakfast". */
function isWellLinked(
  { document, tagger, roles, termCounts }: Reading,
  start: number,
  end: number,
  frequency: number,
): boolean {
  const { terms } = document;
  let link = start + 1;
  while (link < end && (roles[link] || !isWord(document, link)) && !endsRun(document, link - 1)) link++;
  if (link === end) return true;
  let after = link;
  while (!roles[after]) after++;
  if (isUsualLink(document, tagger !== undefined, link, after)) return true;
  const commonest = Math.max(termCounts[terms[start]], termCounts[terms[end - 1]]);
  return frequency >= leastForLink(document, link, after) && frequency >= COHESION * commonest;
}

/** Without tags, a long run that stands once is more often a clause than a phrase, unless it is a name. */
function isClause({ document, tagger }: Reading, start: number, end: number): boolean {
  if (tagger || isCapitalized(document, end - 1)) return false;
  let words = 0;
  for (let token = start; token < end; token++) words += document.content[token];
  return words > 2;
}

/** The phrases worth scoring, or all of them if none is. */
export function findViable(reading: Reading, phrases: Phrases, focus: Uint8Array | undefined): number[] {
  const isVagueWord = vagueWordsIn(reading.document);
  return findPhrasesOrAll(phrases, (phrase, start, end) => {
    const frequency = frequencyOf(phrases, phrase);
    const early = phrases.count <= MANY_PHRASES || phrase < MANY_PHRASES / 2 || start < OPENING_TOKENS;
    if (frequency === 1 && (!early || isClause(reading, start, end)) && !holdsMark(focus, start, end)) return false;
    if (end - start > 1 && frequency < REPEATED && isVague(reading, isVagueWord, start, end)) return false;
    return end - start === 1
      ? standsAlone(reading, isVagueWord, start, frequency)
      : reading.kind === 'shapes' || isWellLinked(reading, start, end, frequency);
  });
}
