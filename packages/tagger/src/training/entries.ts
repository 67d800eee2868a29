import { type Language, Tag } from '@keygist/core';
import { Casing, isNoun, isWord } from '@keygist/core/internal';
import { hashText } from '../hash.js';
import {
  Certainty,
  entryOf,
  guessEntry,
  hashKey,
  hashSuffix,
  type Lexicon,
  LISTED_TAGS,
  LONGEST_SUFFIX,
  UNKNOWN,
  usualTag,
} from '../lexicon.js';
import { TAG_COUNT } from '../weights.js';
import type { Example } from './examples.js';

/** A word that stands less often is rare: its tag is never settled, and its suffixes speak for unknown words. */
const COMMON = 6;
const SETTLED_SHARE = 0.975;
const MOSTLY_SHARE = 0.85;
const LEAST_SHARE = 0.02;
/** A suffix is listed if this many rare words have it, with the tags of this share of them. */
const LEAST_SUFFIX_WORDS = 4;
const LEAST_SUFFIX_SHARE = 0.15;

/** The possible tags of lower-case words, the usual one first. */
export type Dictionary = ReadonlyMap<string, readonly number[]>;

/** Entries by their hashes, those that matter most first. */
export type Entries = Map<number, number>;

interface Tally {
  /** How often it has each tag. */
  readonly tags: number[];
  count: number;
  /** Whether it always has a capital, and not just because it opens a sentence. */
  capital: boolean;
}

function tallyOf<Key>(tallies: Map<Key, Tally>, key: Key): Tally {
  return tallies.getOrInsertComputed(key, () => ({
    tags: new Array<number>(TAG_COUNT).fill(0),
    count: 0,
    capital: true,
  }));
}

function add(tally: Tally, tag: number, weight: number): void {
  tally.tags[tag] += weight;
  tally.count += weight;
}

function usualOf({ tags }: Tally): number {
  return tags.indexOf(Math.max(...tags));
}

function tagsFrom({ tags }: Tally, least: number): number[] {
  return [...tags.keys()].filter((tag) => tags[tag] >= least);
}

function countWords(examples: readonly Example[], field: 'lower' | 'key'): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  for (const { document, allowed } of examples) {
    document.words.forEach((word, token) => {
      const { casing, possessive } = word;
      const tag = Math.log2(allowed[token]);
      if (!isWord(document, token) || !Number.isInteger(tag) || possessive) return;
      const tally = tallyOf(tallies, word[field]);
      add(tally, tag, casing === Casing.Lower ? 1 : 0.5);
      tally.capital &&= casing !== Casing.Lower && (token > 0 || isNoun(tag));
    });
  }
  return tallies;
}

function bitsOf(tags: readonly number[]): number {
  return LISTED_TAGS.reduce<number>((bits, tag, bit) => bits | (Number(tags.includes(tag)) << bit), 0);
}

export function lexiconOf(entries: Entries): Lexicon {
  return (hash) => entries.get(hash) ?? UNKNOWN;
}

/** The suffixes of rare words, each only if it says something other than the shorter ones do. */
function suffixEntries(words: ReadonlyMap<string, Tally>): Entries {
  const entries: Entries = new Map();
  const rare = [...words].filter(([, { count }]) => count < COMMON);
  for (let length = 0; length <= LONGEST_SUFFIX; length++) {
    const tallies = new Map<number, Tally>();
    const shorter = new Map<number, number>();
    for (const [word, tally] of rare) {
      if (word.length <= length) continue;
      const hash = hashSuffix(word, length, tally.capital);
      if (!shorter.has(hash)) shorter.set(hash, guessEntry(word, tally.capital, lexiconOf(entries)));
      add(tallyOf(tallies, hash), usualOf(tally), 1);
    }
    for (const [hash, tally] of tallies) {
      if (tally.count < LEAST_SUFFIX_WORDS) continue;
      const entry = entryOf(usualOf(tally), Certainty.Rare, bitsOf(tagsFrom(tally, LEAST_SUFFIX_SHARE * tally.count)));
      if (entry !== shorter.get(hash)) entries.set(hash, entry);
    }
  }
  return entries;
}

function commonEntry(tally: Tally, listed: readonly number[]): number {
  const { tags, count } = tally;
  const usual = usualOf(tally);
  const seen = tagsFrom(tally, Math.max(1.5, LEAST_SHARE * count));
  const possible = usual > Tag.Adverb ? seen : [...seen, ...listed.filter((tag) => tag !== Tag.ProperNoun)];
  const share = (tags[usual] + (usual === Tag.Noun ? tags[Tag.ProperNoun] : 0)) / count;
  const alone = possible.every((tag) => tag === usual || (isNoun(tag) && isNoun(usual)));
  const settled = alone && share > SETTLED_SHARE && usual !== Tag.Gerund;
  const certainty = settled ? Certainty.Always : share > MOSTLY_SHARE ? Certainty.Mostly : Certainty.Often;
  return entryOf(usual, certainty, bitsOf(possible));
}

function rareEntry(tally: Tally, listed: readonly number[]): number {
  const usual = listed.length > 0 && tally.count < 2 ? listed[0] : usualOf(tally);
  return entryOf(usual, Certainty.Rare, bitsOf([...listed, ...tagsFrom(tally, listed.length > 0 ? 1 : 0.5)]));
}

/** An entry for each key that the words of the examples and of the dictionary have. */
export function keyEntries(examples: readonly Example[], dictionary: Dictionary, { fold }: Language): Entries {
  const tallies = countWords(examples, 'key');
  for (const [word, tags] of dictionary) for (const tag of tags) add(tallyOf(tallies, fold(word)), tag, 1);
  return new Map(
    [...tallies].map(([key, tally]) => [
      hashKey(key),
      entryOf(usualOf(tally), Certainty.Often, bitsOf(tagsFrom(tally, 0.5))),
    ]),
  );
}

/** The lexicon: the words of the examples and of the dictionary, and suffixes for all others. */
export function buildEntries(examples: readonly Example[], dictionary: Dictionary, leastCount: number): Entries {
  const words = countWords(examples, 'lower');
  const entries = suffixEntries(words);
  const guesses = lexiconOf(new Map(entries));
  for (const [word, tally] of [...words].sort(([, one], [, other]) => other.count - one.count)) {
    const listed = dictionary.get(word) ?? [];
    const needless = tally.count < leastCount && usualTag(guessEntry(word, tally.capital, guesses)) === usualOf(tally);
    if (needless && listed.length === 0) continue;
    entries.set(hashText(word), tally.count < COMMON ? rareEntry(tally, listed) : commonEntry(tally, listed));
  }
  for (const [word, listed] of dictionary) {
    if (!words.has(word)) entries.set(hashText(word), entryOf(listed[0], Certainty.Rare, bitsOf(listed)));
  }
  return entries;
}
