/** Learns which runs of Vietnamese syllables, and of the Thai and Chinese pieces of `Intl.Segmenter`, are one word. */
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { languages } from '@keygist/languages/all';
import { piecesOf, readTreebank, tally, writeLists } from './treebank.js';

const MOST_PIECES = 4;

/** Nouns, verbs and adjectives. The rest of jieba's dictionary is mostly phrases and people. */
const JIEBA_TAGS = /^(?:nz?|vn?|an?|b)$/;
/** A word of more than two characters is mostly a phrase if it is rarer. */
const LEAST_JIEBA_COUNT = 12;
/** A word with an adverb before it, or a preposition or a particle after it. */
const CHINESE_PHRASE = /^[较更最很并却是所应而我这那该各每]_|_[于为在到着得从了的是及与]$|系统_地|^[为给]_/;
const JIEBA_CREDIT = 'Also from the dictionary of jieba, by Sun Junyi, under the MIT licence.';

function isCompound(pieces: readonly string[]): boolean {
  return pieces.length > 1 && pieces.length <= MOST_PIECES && /^[\p{L}\p{M}]+$/u.test(pieces.join(''));
}

function holdsStopword(compound: string, code: string): boolean {
  return compound.split('_').some((piece) => languages.get(code)?.stopwords.has(piece));
}

/** The runs of pieces that are one word at least half of the times that they stand side by side. */
function treebankCompounds(code: string): string[] {
  const asOneWord = new Map<string, number>();
  const sideBySide = new Map<string, number>();
  for (const { tokens } of readTreebank(code)) {
    const words = tokens.map(([form]) => piecesOf(form));
    for (const word of words.filter(isCompound)) tally(asOneWord, word.join('_'));
    const pieces = words.flat();
    for (let start = 0; start < pieces.length; start++) {
      for (let end = start + 2; end <= Math.min(start + MOST_PIECES, pieces.length); end++)
        tally(sideBySide, pieces.slice(start, end).join('_'));
    }
  }
  // One sighting is enough for a word that a stop word would cut. The tagger learns from the other rare ones.
  return [...asOneWord]
    .filter(
      ([word, count]) => (count > 1 || holdsStopword(word, code)) && 2 * count >= (sideBySide.get(word) ?? Infinity),
    )
    .map(([word]) => word);
}

/** The dictionary's words that a stop word would cut. The tagger puts the others together. */
function jiebaCompounds(): string[] {
  const lines = readFileSync(createRequire(import.meta.url).resolve('@node-rs/jieba/dict.txt'), 'utf8').split('\n');
  return lines
    .map((line) => line.split(' '))
    .filter(([word, count, tag]) => (word.length === 2 || Number(count) >= LEAST_JIEBA_COUNT) && JIEBA_TAGS.test(tag))
    .map(([word]) => piecesOf(word))
    .filter(isCompound)
    .map((pieces) => pieces.join('_'))
    .filter((word) => holdsStopword(word, 'zh') && !CHINESE_PHRASE.test(word));
}

for (const code of ['th', 'vi']) writeLists('compounds', code, { compounds: treebankCompounds(code).sort() });
const chinese = new Set([...treebankCompounds('zh'), ...jiebaCompounds()]);
writeLists('compounds', 'zh', { compounds: [...chinese].sort() }, JIEBA_CREDIT);
