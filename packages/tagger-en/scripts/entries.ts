import { Tag, tagOfPenn } from '@keygist/core';
import { Casing, isNoun, isWord } from '@keygist/core/internal';
import { lexicon } from 'en-lexicon';
import { hashText } from '../src/hash.js';
import { Certainty, entryOf, LISTED_TAGS } from '../src/lexicon.js';
import { TAG_COUNT } from '../src/weights.js';
import type { Example } from './examples.js';

/** A rarer word's own tags would give its answer away in training, so it keeps to those of en-lexicon. */
const LEAST_COUNT = 6;
const SETTLED_SHARE = 0.975;
const LEAST_SHARE = 0.02;

export interface Entry {
  readonly hash: number;
  readonly entry: number;
  /** How often the training text has the word. */
  readonly count: number;
}

function countTags(examples: readonly Example[]): Map<string, number[]> {
  const counts = new Map<string, number[]>();
  for (const { document, allowed } of examples) {
    document.words.forEach((word, token) => {
      const tag = Math.log2(allowed[token]);
      if (!isWord(document, token) || !Number.isInteger(tag) || word.possessive) return;
      const tags = counts.get(word.lower) ?? new Array<number>(TAG_COUNT).fill(0);
      tags[tag] += word.casing === Casing.Lower ? 1 : 0.5;
      counts.set(word.lower, tags);
    });
  }
  return counts;
}

function listedTags(word: string): number[] {
  const listed = Object.hasOwn(lexicon, word) && /^[a-z]+$/.test(word) ? lexicon[word].split('|') : [];
  return listed.map((penn) => tagOfPenn(penn, word)).filter((tag) => tag !== Tag.Punctuation);
}

function bitsOf(tags: readonly number[]): number {
  return LISTED_TAGS.reduce<number>((bits, tag, bit) => bits | (Number(tags.includes(tag)) << bit), 0);
}

function countedEntry(counts: readonly number[], count: number, listed: readonly number[]): number {
  const usual = counts.indexOf(Math.max(...counts));
  const seen = [...counts.keys()].filter((tag) => counts[tag] >= Math.max(1.5, LEAST_SHARE * count));
  const possible = usual > Tag.Adverb ? seen : [...seen, ...listed.filter((tag) => tag !== Tag.ProperNoun)];
  const share = (counts[usual] + (usual === Tag.Noun ? counts[Tag.ProperNoun] : 0)) / count;
  const alone = possible.every((tag) => tag === usual || (isNoun(tag) && isNoun(usual)));
  const settled = alone && share > SETTLED_SHARE && usual !== Tag.Gerund;
  return entryOf(
    usual,
    settled ? Certainty.Always : share > 0.85 ? Certainty.Mostly : Certainty.Often,
    bitsOf(possible),
  );
}

/** The lexicon: the common words of the training text, and the lower-case words of en-lexicon. */
export function buildEntries(examples: readonly Example[]): Entry[] {
  const counts = countTags(examples);
  return [...new Set([...counts.keys(), ...Object.keys(lexicon)])].flatMap((word) => {
    const tags = counts.get(word) ?? [];
    const count = tags.reduce((sum, each) => sum + each, 0);
    const listed = listedTags(word);
    const hash = hashText(word);
    if (count >= LEAST_COUNT) return [{ hash, count, entry: countedEntry(tags, count, listed) }];
    return listed.length > 0 ? [{ hash, count, entry: entryOf(listed[0], Certainty.Unseen, bitsOf(listed)) }] : [];
  });
}
