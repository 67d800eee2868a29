import { Flag, Kind } from '@keygist/tokenizer';
import { type Document, isWord, kindOf, withTermCount } from './document.js';
import { type Reading, readingsOf } from '../words/readings.js';
import type { Vocabulary } from '../words/vocabulary.js';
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
  tokens: Pick<Document, 'flags' | 'language' | 'vocabulary'>,
  words: Word[],
  cut: (word: Word, cut: Cut, token: number) => Word,
): void {
  const { flags } = tokens;
  const readingsOfWord = readingsOf(tokens);
  const met = new Set<Word>();
  const spellings = new Map<string, number>();
  for (const word of words) {
    const readings = readingsOfWord(word);
    if (readings.length === 0 || met.size === met.add(word).size) continue;
    for (const { key } of readings) spellings.set(key, (spellings.get(key) ?? 0) + 1);
  }
  for (let token = 0; token < words.length; token++) {
    const readings = readingsOfWord(words[token]);
    if (readings.length < 2 || !isWord(tokens, token)) continue;
    const reading = likeliest(readings, spellings);
    if (reading.before + reading.after === 0) continue;
    words[token] = cut(words[token], reading, token);
    const parted = reading.before > 0 ? token : token + 1;
    if (parted < words.length && kindOf(tokens, parted) !== Kind.Punctuation) flags[parted] |= Flag.Barrier;
  }
}

/** Takes prefixes, given as their lengths by token, off the words of a document that no method has used yet. */
export function cutPrefixes(document: Document, lengths: ReadonlyMap<number, number>): Document {
  const { flags, terms, termCount } = document;
  const words = document.words as Word[];
  const vocabulary = document.vocabulary as Vocabulary;
  // Terms go back to being the ids of keys, and are numbered again once the cut words have theirs.
  const keyOfTerm = new Int32Array(termCount);
  for (let token = 0, met = 0; token < terms.length; token++) {
    if (terms[token] === met) keyOfTerm[met++] = vocabulary.keys.idOf(words[token].key);
    terms[token] = keyOfTerm[terms[token]];
  }
  const columns = { ids: document.wordIds, keys: terms, marks: new Uint8Array(terms.length) };
  for (const [token, before] of lengths) {
    words[token] = vocabulary.internCut(words[token], { before, after: 0 }, columns, token);
    flags[token] |= Flag.Barrier;
  }
  return withTermCount(document, vocabulary.keys.renumber(terms));
}
