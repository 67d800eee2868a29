import { guessTag } from './guess.js';
import { listedTags } from './lexicon.js';

/** What en-pos is shown in place of a token, and the tag that overrules its answer, if any. */
export interface Prepared {
  readonly token: string;
  /** The tag to start from, for a token that the lexicon lacks. */
  readonly guess?: string;
  readonly settled?: string;
}

/**
 * Stands for every word that the lexicon lacks. en-pos never sees such a word, because its own guesses throw on the
 * names of Object's properties, take exponential time on digits, and write into the lexicon for later texts to read.
 */
const UNKNOWN = 'xqx';
const CLITIC = /(?:n't|'(?:s|re|ve|ll|d|m))$/i;
const IRREGULAR_STEMS = new Map([
  ['ca', 'can'],
  ['wo', 'will'],
  ['sha', 'shall'],
  ['ai', 'is'],
]);

function prepareSymbol(text: string): Prepared {
  if (/^[.,:;?!()%$]$/.test(text)) return { token: text };
  if (/^["'“”‘«»`]/.test(text)) return { token: '"' };
  if (/^[[{]/.test(text)) return { token: '(' };
  if (/^[\]}]/.test(text)) return { token: ')' };
  return { token: text === '&' ? 'and' : ':' };
}

/** Whether capitals are the sentence's style, and so say nothing about its words. */
function isHeadline(words: readonly string[]): boolean {
  return !words.some((word) => /^\p{Ll}{5,}$/u.test(word) && /^[NVJ]/.test(listedTags(word)[0] ?? 'N'));
}

function prepareWord(word: string, capitalsCount: boolean): Prepared {
  const lower = word.toLowerCase();
  const listed = listedTags(lower);
  if (listed.length > 0 && (word === lower || !capitalsCount)) {
    const modifier = lower.includes('-') && !/^(?:NN|JJ)/.test(listed[0]);
    return modifier ? { token: UNKNOWN, guess: 'JJ', settled: 'JJ' } : { token: lower };
  }
  if (listedTags(word).length > 0) return { token: word };
  if (listed.length > 0 && !/^\p{Lu}{2,}/u.test(word)) return { token: lower };
  const guess = guessTag(word);
  return { token: UNKNOWN, guess, settled: /^(?:NN|JJ)/.test(guess) ? guess : undefined };
}

function prepareToken(text: string, capitalsCount: boolean): Prepared {
  const word = text.replaceAll('’', "'");
  if (!/\p{L}/u.test(word)) return /\p{N}/u.test(word) ? { token: '1' } : prepareSymbol(word);
  const clitic = CLITIC.exec(word)?.[0].toLowerCase();
  if (!clitic) return prepareWord(word, capitalsCount);
  const stem = word.slice(0, -clitic.length);
  if (clitic === "n't") return prepareWord(IRREGULAR_STEMS.get(stem.toLowerCase()) ?? stem, false);
  const prepared = prepareWord(stem, capitalsCount);
  const [tag = 'NN'] = listedTags(prepared.token);
  if (clitic !== "'s" || !/^(?:NN|JJ|VB)/.test(tag) || prepared.token === 'let') return prepared;
  // What follows a possessive is what follows "its".
  return { token: 'its', settled: /^\p{Lu}/u.test(prepared.token) || prepared.guess === 'NNP' ? 'NNP' : 'NN' };
}

/** Rewrites a sentence's tokens as ones that en-pos is known to handle. */
export function prepareSentence(words: readonly string[]): Prepared[] {
  const headline = isHeadline(words);
  return words.map((word, index) => prepareToken(word, !headline && index > 0));
}
