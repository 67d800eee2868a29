import { french } from '@keygist/languages/fr';
import { testExtractorContract } from '@keygist/testkit';
import { expect, test } from 'vitest';
import { multipartiteRank } from '../src/index.js';

testExtractorContract(multipartiteRank);

const near = (score: number) => expect.closeTo(score, 2);

// The topics are { river bank, river } and { forest }. The forest is 3 tokens from the first and 6 from the second.
const TEXT = 'The river bank is a forest, and so is the river.';
// Both of the others pass it all their rank: forest = 0.15 + 0.85 × (3 - forest).
const FOREST = 2.7 / 1.85;

function expectedRanks(toRiverBank: number, toRiver: number) {
  const rank = (weight: number) => near(0.15 + (0.85 * FOREST * weight) / (toRiverBank + toRiver));
  return [
    { text: 'forest', score: near(FOREST) },
    { text: 'river bank', score: rank(toRiverBank) },
    { text: 'river', score: rank(toRiver) },
  ];
}

test('joins phrases of different topics by 1 / distance', () => {
  expect(multipartiteRank(TEXT, { alpha: 0 })).toMatchObject(expectedRanks(1 / 3, 1 / 6));
});

test('promotes a topic’s first phrase by alpha × e^(1 / position) × the weight of its others', () => {
  expect(multipartiteRank(TEXT)).toMatchObject(expectedRanks(1 / 3 + 1.1 * Math.exp(1 / 2) * (1 / 6), 1 / 6));
});

/** With one topic there are no edges, and every phrase has the rank of the jump alone. */
function isOneTopic(phrases: string[]) {
  const keywords = multipartiteRank(phrases.map((phrase) => `The ${phrase}.`).join(' '));
  expect(keywords).toHaveLength(phrases.length);
  return keywords.every(({ score }) => score < 0.16);
}

test('makes one topic of phrases that share more than a quarter of their stems', () => {
  expect(isOneTopic(['river bank', 'river delta'])).toBe(true);
  expect(isOneTopic(['river bank', 'river water quality'])).toBe(false);
  expect(isOneTopic(['government', 'governance'])).toBe(true);
});

test('links groups by their average overlap', () => {
  // The first two merge at 2/3. The last then has (1/2 + 1/3) / 2 with them, or (0 + 1/3) / 2.
  expect(isOneTopic(['river water', 'river water quality', 'water'])).toBe(true);
  expect(isOneTopic(['river water', 'river water quality', 'quality'])).toBe(false);
});

test('ranks the phrases beyond the 500 most frequent after those, by frequency', () => {
  const names = (prefix: string, count: number) => Array.from({ length: count }, (_, at) => `The ${prefix}${at}x. `);
  const text = [...names('Once', 5), ...names('Twice', 5), ...names('Twice', 5)].join('');
  const keywords = multipartiteRank(text + names('Often', 500).join('').repeat(3), { threshold: 'all' });
  const groups = keywords.map((keyword) => keyword.text.replace(/\d+x$/, ''));
  expect(groups).toEqual([...Array(500).fill('Often'), ...Array(5).fill('Twice'), ...Array(5).fill('Once')]);
});

test('takes the runs between stop words in a language with no tagger', () => {
  const text = 'Les énergies marines sont dans le port, et les énergies marines sont sur la côte.';
  const keywords = multipartiteRank(text, { language: french });
  expect(keywords.map((keyword) => keyword.text)).toEqual(['énergies marines', 'port', 'côte']);
});
