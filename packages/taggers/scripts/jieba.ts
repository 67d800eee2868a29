import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { analyze, Tag } from '@keygist/core';
import { chinese } from '@keygist/languages/zh';
import type { KeyphraseText } from '@keygist/tagger/training';
import { Jieba } from '@node-rs/jieba';

const MOST_WORDS = 33_000;

/** By jieba's tag, or else by its first letter. */
const TAGS: Readonly<Record<string, readonly number[]>> = {
  n: [Tag.Noun],
  nr: [Tag.ProperNoun],
  nrt: [Tag.ProperNoun],
  ns: [Tag.ProperNoun],
  nz: [Tag.Noun, Tag.ProperNoun],
  j: [Tag.Noun, Tag.ProperNoun],
  s: [Tag.Noun],
  t: [Tag.Noun, Tag.Adverb],
  v: [Tag.Verb],
  vn: [Tag.Noun, Tag.Verb],
  i: [Tag.Verb, Tag.Adjective],
  a: [Tag.Adjective],
  an: [Tag.Adjective, Tag.Noun],
  ad: [Tag.Adjective, Tag.Adverb],
  b: [Tag.Adjective],
  z: [Tag.Adjective],
  d: [Tag.Adverb],
  c: [Tag.Adverb],
  m: [Tag.Number],
  r: [Tag.Pronoun],
};

const dictionaryFile = (): Buffer => readFileSync(createRequire(import.meta.url).resolve('@node-rs/jieba/dict.txt'));

/** The commonest words of jieba's dictionary that our tokenizer leaves whole or cuts in two, since the Chinese treebank is small. */
export function readJieba(): Map<string, readonly number[]> {
  const lines = dictionaryFile().toString().split('\n');
  const rows = lines.map((line) => line.split(' ')).filter(([, count]) => Number(count) > 20);
  const dictionary = new Map<string, readonly number[]>();
  for (const [word, , tag] of rows.sort((one, other) => Number(other[1]) - Number(one[1]))) {
    const tags = TAGS[tag] ?? TAGS[tag[0]];
    if (tags && tag !== 'zg' && analyze(word, { language: chinese }).length <= 2) dictionary.set(word, tags);
    if (dictionary.size === MOST_WORDS) break;
  }
  return dictionary;
}

/** Characters that make a new word of the one before, and that jieba leaves apart unless it knows that word. */
const SUFFIX = /^[性化率剂器型式度量法物体学酶素酸机仪者类状期区层值图员家品力场界症病炎]$/;

/** The texts with the places where jieba starts a word. */
export function withWordStarts(texts: readonly KeyphraseText[]): KeyphraseText[] {
  const jieba = Jieba.withDict(dictionaryFile());
  function startsIn(text: string): Set<number> {
    const starts = new Set<number>();
    let start = 0;
    for (const word of jieba.cut(text, true)) {
      if (!SUFFIX.test(word) || !/[^\P{sc=Han}的了和与在为是]/u.test(text.charAt(start - 1))) starts.add(start);
      // Its dictionary also holds phrases of two words.
      if (word.length === 4) starts.add(start + 2);
      start += word.length;
    }
    return starts;
  }
  return texts.map((one) => ({ ...one, wordStarts: [startsIn(one.title ?? ''), startsIn(one.text)] }));
}
