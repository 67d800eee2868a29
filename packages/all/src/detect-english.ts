import { type Document, perWord } from '@keygist/core';
import { Casing, isWord } from '@keygist/core/internal';

const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));

/** English stop words that are common in other languages too. */
const SHARED = setOf(`al also am an are as at be by do due eg et even for had has he her here ie in is me my no of oh ok on
  one or over per same so ten till to under us via vs was we will`);
/** Common English words that are as short as other languages' function words, and are not among them. */
const SHORT_ENGLISH = setOf(`ago air app big boy buy cut day few fly get got job key law lot low new old own pay put run
  saw say see set sex tax try use way web win won`);
const ENGLISH_SPELLING = /..(?:ings?|ed|ly|tions|ness|ity|ogy|[^aeiou]ies|ous|[dgkpt]s)$|^(?:th|wh|sh)|ough|igh|[aeo]w|ea|[aeo]y/;

const ACCENTED = /[à-ɏḀ-ỿ]/;

export const Hint = { None: 0, English: 1, Shared: 2, Spelling: 3, Foreign: 4 } as const;

/** What one word suggests. Accented words are foreign, and so are short ones, most of which are function words. */
const hintsOf = perWord(({ stop, lower, casing }): number => {
  if (lower.length > 1 && (stop || SHORT_ENGLISH.has(lower))) return SHARED.has(lower) ? Hint.Shared : Hint.English;
  if (/^(?![ai]$)[a-z]{1,3}$|[à-ɏ\u0400-\u1fff\u3040-\ud7af]|^(?:[cdjlmnst]|qu)'/.test(lower))
    return casing === Casing.Lower || (casing === Casing.Capitalized && lower.length < 4) ? Hint.Foreign : Hint.None;
  return ENGLISH_SPELLING.test(lower) ? Hint.Spelling : Hint.None;
});

/** No other language shares so many of its words with the English stop list, given a text of this length. */
const DECISIVE_STOP_SHARE = 0.25;
const DECISIVE_LENGTH = 40;
const ENGLISH_STOP_SHARE = 0.08;
/** Up to this many words with no accent are taken for English terms or names. */
const MOST_BARE_WORDS = 3;
const ENGLISH_SPELLING_SHARE = 0.25;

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
export function countHints(document: Document, start: number, end: number): number[] {
  const hintOf = hintsOf(document);
  const counts = [0, 0, 0, 0, 0];
  for (let token = start; token < end; token++) if (isWord(document, token)) counts[hintOf(document.words[token])]++;
  return counts;
}

/** Whether a text that was read as English has English stop words, or little that looks like another language. */
export function isPlainlyEnglish(document: Document): boolean {
  const [words, stops] = countWords(document, 0, document.length);
  if (words >= DECISIVE_LENGTH && stops >= DECISIVE_STOP_SHARE * words) return true;
  const [, english, shared, spelled, foreign] = countHints(document, 0, document.length);
  if (english >= ENGLISH_STOP_SHARE * words && english + shared / 2 + spelled / 2 > foreign) return true;
  if (words <= MOST_BARE_WORDS && foreign <= 1) return !document.words.some(({ lower }) => ACCENTED.test(lower)) || english > 0;
  return foreign === 0 && english + shared / 2 + spelled >= ENGLISH_SPELLING_SHARE * words;
}
