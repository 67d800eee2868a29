import { Flag, Kind } from '@keygist/tokenizer';
import { type Document, isWord, kindOf } from './document.js';
import { readerOf, type Reading } from '../words/readings.js';
import type { Cut, Word } from '../words/word.js';

/**
 * The longest host that the language knows, or else the one that most of the document's spellings share: 고양이 keeps
 * its 이 beside 고양이가. With nothing to go by, only the clitics that are not in doubt come off.
 */
function likeliest(readings: readonly Reading[], spellings: ReadonlyMap<string, number>): Reading {
  const known = readings.find((reading) => reading.known);
  if (known) return known;
  let [best] = readings;
  let most = spellings.get(best.key) ?? 0;
  for (const reading of readings) {
    const count = spellings.get(reading.key) ?? 0;
    if (count > most || (count === most && !reading.doubtful)) [best, most] = [reading, count];
  }
  return best;
}

/** Puts the word that `cut` gives in place of each that has clitics, and lets no phrase run across them. */
export function cutClitics(
  tokens: Pick<Document, 'flags' | 'language'>,
  words: Word[],
  cut: (word: Word, cut: Cut, token: number) => Word,
): void {
  const { flags } = tokens;
  const readingsOf = readerOf(tokens.language);
  const spellings = new Map<string, number>();
  for (const word of new Set(words)) {
    if (!word.stop) for (const { key } of readingsOf(word)) spellings.set(key, (spellings.get(key) ?? 0) + 1);
  }
  for (let token = 0; token < words.length; token++) {
    if (!isWord(tokens, token)) continue;
    const reading = likeliest(readingsOf(words[token]), spellings);
    if (reading.before + reading.after === 0) continue;
    words[token] = cut(words[token], reading, token);
    const parted = reading.before > 0 ? token : token + 1;
    if (parted < words.length && kindOf(tokens, parted) !== Kind.Punctuation) flags[parted] |= Flag.Barrier;
  }
}
