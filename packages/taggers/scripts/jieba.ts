import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { analyze, Tag } from '@keygist/core';
import { chinese } from '@keygist/languages/zh';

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

/** The commonest words of jieba's dictionary that our tokenizer leaves whole or cuts in two, since the Chinese treebank is small. */
export function readJieba(): Map<string, readonly number[]> {
  const lines = readFileSync(createRequire(import.meta.url).resolve('@node-rs/jieba/dict.txt'), 'utf8').split('\n');
  const rows = lines.map((line) => line.split(' ')).filter(([, count]) => Number(count) > 20);
  const dictionary = new Map<string, readonly number[]>();
  for (const [word, , tag] of rows.sort((one, other) => Number(other[1]) - Number(one[1]))) {
    const tags = TAGS[tag] ?? TAGS[tag[0]];
    if (tags && tag !== 'zg' && analyze(word, { language: chinese }).length <= 2) dictionary.set(word, tags);
    if (dictionary.size === MOST_WORDS) break;
  }
  return dictionary;
}
