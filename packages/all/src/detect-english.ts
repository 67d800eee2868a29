import { type Document, int32Array } from '@keygist/core';
import { Casing, isWord, perToken, WordSet } from '@keygist/core/internal';
import { countStopwords } from './detect-signs.js';

const setOf = (words: string): Set<string> => new WordSet(words.split(/\s+/));

/** English stop words that are common in other languages too. So are all those of two letters, but for a few. */
const SHARED =
  /^(?:(?!i[ft]|up)..|also|are|due|even|for|had|has|have|her|here|just|like|mine|one|over|per|same|ten|till|under|via|was|will|dont)$/;
/** Common English words that are as short as other languages' function words, and are not among them. */
const SHORT_ENGLISH = setOf(`ago air big boy buy cut day few fly get got job key law lot low new old own pay put run
  saw say see set sex tax try use way win won`);
const ENGLISH_SPELLING =
  /..(?:ings?|ed|ly|tions|ness|ity|ogy|[^aeiou]ies|ous|[dgkpt]s)$|^(?:th|wh|sh)|ough|igh|[aeo]w|ea|[aeo]y/;

const FOREIGN_SPELLING = /[à-ɏ\u0400-\u1eff\u3040-\ud7af]|^(?:[cdjlmnst]|qu)'../;

const Hint = { None: 0, English: 1, Likely: 2, Short: 3, Foreign: 4 } as const;

/** What one word suggests. A short word that is not English's own may be another language's function word. */
const hintsOf = perToken(({ stop, lower, casing }): number => {
  if (lower.length > 1 && (stop || SHORT_ENGLISH.has(lower))) return SHARED.test(lower) ? Hint.Likely : Hint.English;
  if (FOREIGN_SPELLING.test(lower)) return casing === Casing.Lower ? Hint.Foreign : Hint.Short;
  if (/^(?![ai]$)[a-z]{1,3}$/.test(lower)) return casing === Casing.Upper ? Hint.None : Hint.Short;
  return ENGLISH_SPELLING.test(lower) ? Hint.Likely : Hint.None;
});

/** No other language shares so many of its words with the English stop list, given a text of this length. */
const DECISIVE_STOP_SHARE = 0.25;
const DECISIVE_LENGTH = 40;
/** A shorter text needs this share of the stop words that are English's alone. */
const SURE_STOP_SHARE = 0.15;
const ENGLISH_STOP_SHARE = 0.08;
/** A text of this many words may be in two languages, and its stop words tell which is the greater part. */
const MIXED_LENGTH = 100;
/** Up to this many words, with a short one counted twice, are too few to tell unless their spelling does. */
const MOST_BARE_WORDS = 3;
/** How many short words a sure sign of either kind outweighs. */
const SURE_WEIGHT = 3;
const ENGLISH_SPELLING_SHARE = 0.25;
const STOPS_TO_CLEAR = 2;
const FEWEST_FOREIGN_WORDS = 2;

/** How many of the tokens from `start` up to `end` are words, and how many are stop words of two letters or more. */
export function countWords(document: Document, start: number, end: number): [words: number, stops: number] {
  const { content, starts, ends } = document;
  let words = 0;
  let stops = 0;
  for (let token = start; token < end; token++) {
    const word = Number(isWord(document, token));
    words += word;
    stops += (word - content[token]) & Number(ends[token] - starts[token] > 1);
  }
  return [words, stops];
}

/** How many of the words from `start` up to `end` give each `Hint`. */
function countHints(document: Document, start: number, end: number): Int32Array {
  const hintOf = hintsOf(document);
  const counts = int32Array(Hint.Foreign + 1);
  for (let token = start; token < end; token++) if (isWord(document, token)) counts[hintOf(token)]++;
  return counts;
}

/** Whether a sentence of an English document needs a closer look. Most are cleared within their first few words. */
export function mayBeForeign(document: Document, start: number, end: number): boolean {
  const { content, starts, ends } = document;
  for (let token = start, stops = 0; token < end; token++) {
    const isLongStop = content[token] === 0 && ends[token] - starts[token] > 2 && isWord(document, token);
    if (isLongStop && ++stops === STOPS_TO_CLEAR) return false;
  }
  const hints = countHints(document, start, end);
  return hints[Hint.Short] + hints[Hint.Foreign] >= FEWEST_FOREIGN_WORDS + hints[Hint.English];
}

function hasForeignStopwords({ words }: Document): boolean {
  const counts = countStopwords(words.map(({ lower }) => lower));
  return Math.max(...counts.values()) > (counts.get('en') ?? 0);
}

/** Whether a text's stop words alone show it to be English, which spares a look at the spelling of its other words. */
export function isFullOfStopwords(document: Document): boolean {
  const { length, content } = document;
  if (length >= DECISIVE_LENGTH) {
    const [count, stops] = countWords(document, 0, length);
    if (count >= DECISIVE_LENGTH) return stops >= DECISIVE_STOP_SHARE * count;
  }
  const hintOf = hintsOf(document);
  let sure = 0;
  for (let token = 0; token < length; token++) sure += Number(!content[token] && hintOf(token) === Hint.English);
  return sure >= Math.max(STOPS_TO_CLEAR, SURE_STOP_SHARE * length);
}

/** Whether a text that was read as English has English stop words, or little that looks like another language. */
export function isPlainlyEnglish(document: Document): boolean {
  if (isFullOfStopwords(document)) return true;
  const [other, english, likely, short, foreign] = countHints(document, 0, document.length);
  const words = other + english + likely + short + foreign;
  const against = short + SURE_WEIGHT * foreign;
  if (words + against <= MOST_BARE_WORDS) return true;
  if (words >= MIXED_LENGTH && hasForeignStopwords(document)) return false;
  if (english >= ENGLISH_STOP_SHARE * words) return SURE_WEIGHT * english + likely / 2 > against;
  if (foreign > 0 || english + likely < ENGLISH_SPELLING_SHARE * words) return false;
  return short === 0 || !hasForeignStopwords(document);
}
