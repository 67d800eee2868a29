import { firstStart, float64Array, frequencyOf, occurrencesOf, Tag } from '@keygist/core';
import { Casing, continues } from '@keygist/core/internal';
import type { Candidates } from '../candidates/candidates.js';
import { isCapitalized, nounLeft, openRight } from '../candidates/edges.js';
import { REPEATED } from '../candidates/viable.js';
import type { Verdict } from '../model/score.js';

/** The furthest that a name's next word can be: across "of the". */
const REACH = 3;
const JUST_BELOW = 0.999;
/** A part that is this many times as likely as a whole term is a topic in its own right. */
const LIKELIER = 1.5;
/** The same for a part of a name. */
const LIKELIER_THAN_NAME = 4;
/** Below this chance, a word that is torn from its compounds gives its score to one. */
const DOUBTFUL = 0.12;
/** The same for one that stands once in a message. The labelled messages are forum posts, whose tags overrate lone words. */
const DOUBTFUL_ONCE = 0.25;
/** The share of its score that such a word keeps. */
const TORN = 0.5;
/** A surname that stands more than this many times as often as the full name is what the text calls its bearer. */
const SURNAME_TIMES = 4;

/** Whether the token is part of a name, or a label such as the D of "vitamin D". */
function isNamePart({ document, tags, tagger }: Candidates, token: number): boolean {
  const { casing, text } = document.words[token];
  if (casing === Casing.Lower) return false;
  return text.length === 1 || (tagger ? tags[token] === Tag.ProperNoun : continues(document, token));
}

/** A longer candidate that holds every occurrence of the phrase, and is a name or a repeated term; or -1. */
function findWhole(candidates: Candidates, phrase: number, chances: Float64Array): number {
  const { document, phrases, index } = candidates;
  const start = firstStart(phrases, phrase);
  const end = start + phrases.lengths[phrase];
  const frequency = frequencyOf(phrases, phrase);
  const holds = (from: number, to: number, own: number, added: number): number => {
    const label = document.words[to - 1].text.length === 1 && isCapitalized(document, to - 1) && to - from === 2;
    const capitals = frequency > 1 && isCapitalized(document, own) && isCapitalized(document, added);
    const named = capitals || (isNamePart(candidates, own) && isNamePart(candidates, added));
    if (!label && !named && frequency < 2) return -1;
    const whole = index.find(from, to);
    if (whole < 0 || frequencyOf(phrases, whole) < frequency) return -1;
    // The halves of a repeated, linked term, such as "bed and breakfast", mean something else apart.
    const linked = to - from > end - start + 1 && frequency >= REPEATED;
    const likelier = named ? LIKELIER_THAN_NAME : LIKELIER;
    return label || linked || chances[phrase] < likelier * chances[whole] ? whole : -1;
  };
  for (let step = 1; step <= REACH && end + step <= document.length; step++) {
    const whole = holds(start, end + step, end - 1, end + step - 1);
    if (whole >= 0) return whole;
    if (document.content[end + step - 1]) break;
  }
  for (let step = 1; step <= REACH && start - step >= 0; step++) {
    const whole = holds(start - step, end, start, start - step);
    if (whole >= 0) return whole;
    if (document.content[start - step]) break;
  }
  return -1;
}

/**
 * For a lone word that always stands in some compound, as "barcode" may in "barcode scanner" and "barcode label", the
 * best of those; or -1. A word of the title is a topic in any case.
 */
function findPair(candidates: Candidates, word: number, chances: Float64Array): number {
  const { document, phrases, index, tagger } = candidates;
  if (!tagger || phrases.lengths[word] > 1 || firstStart(phrases, word) < document.bodyToken) return -1;
  let best = -1;
  for (let at = phrases.offsets[word]; at < phrases.offsets[word + 1]; at++) {
    const token = phrases.starts[at];
    const modifies = openRight(candidates, token + 1);
    if (!modifies && !nounLeft(candidates, token)) return -1;
    const pair = modifies ? index.find(token, token + 2) : index.find(token - 1, token + 1);
    if (pair >= 0 && chances[pair] > (chances[best] ?? 0)) best = pair;
  }
  return best;
}

/** For each lone name that the body first gives as the end of a longer name, that name's last two words. */
export function findFullNames(candidates: Candidates, rows: readonly number[]): Map<number, number> {
  const { document, phrases, index } = candidates;
  const isName = (token: number): boolean =>
    document.content[token] === 1 &&
    isNamePart(candidates, token) &&
    document.words[token].casing !== Casing.Upper &&
    !document.words[token].possessive;
  const fullNames = new Map<number, number>();
  for (const phrase of rows) {
    if (phrases.lengths[phrase] > 1 || frequencyOf(phrases, phrase) < 2) continue;
    const starts = occurrencesOf(phrases, phrase);
    const last = starts.find((start) => start >= document.bodyToken);
    if (last === undefined || !continues(document, last) || !isName(last) || !isName(last - 1)) continue;
    if (continues(document, last + 1) && isName(last + 1)) continue;
    if (!starts.every((start) => document.words[start].casing !== Casing.Lower)) continue;
    const whole = index.find(last - 1, last + 1);
    if (whole >= 0) fullNames.set(phrase, whole);
  }
  return fullNames;
}

/**
 * A phrase that only ever stands inside one name, or one repeated term, is a fragment of it: the "Bank" of "Bank of
 * Japan". Its score passes to the whole. Training labels are too loose about this for the forest to learn it.
 */
export function passToWholes(
  candidates: Candidates,
  { chances, shortlisted, personal }: Verdict,
  fullNames: ReadonlyMap<number, number>,
): Float64Array {
  const { phrases } = candidates;
  const scores = float64Array(chances.length);
  scores.set(chances);
  const pass = (from: number, to: number): void => {
    scores[to] = Math.max(scores[to], scores[from]);
    scores[from] = Math.min(scores[from], JUST_BELOW * scores[to]);
  };
  for (const [surname, full] of fullNames) {
    if (frequencyOf(phrases, surname) > SURNAME_TIMES * frequencyOf(phrases, full)) pass(full, surname);
    else pass(surname, full);
  }
  for (const phrase of shortlisted) {
    const doubtful = personal && frequencyOf(phrases, phrase) === 1 ? DOUBTFUL_ONCE : DOUBTFUL;
    const pair = chances[phrase] < doubtful ? findPair(candidates, phrase, chances) : -1;
    if (pair >= 0) {
      pass(phrase, pair);
      scores[phrase] *= TORN;
    }
    let part = pair >= 0 ? pair : phrase;
    for (let whole = findWhole(candidates, part, chances); whole >= 0; whole = findWhole(candidates, part, chances)) {
      pass(part, whole);
      part = whole;
    }
  }
  return scores;
}
