import { french } from '@keygist/languages/fr';
import { testExtractorContract } from '@keygist/testkit';
import { expect, test } from 'vitest';
import { positionRank } from '../src/index.js';

testExtractorContract(positionRank);

const near = (score: number) => expect.closeTo(score, 2);
const textsOf = (...call: Parameters<typeof positionRank>) => positionRank(...call).map(({ text }) => text);

test('ranks words by PageRank with jumps in proportion to 1 / position', () => {
  // The graph is river - border - forest. Positions 2, 5 and 8 share the jumps as 20 : 8 : 5, and the ranks sum to 3.
  const jump = (share: number) => (0.15 * 3 * share) / 33;
  // border = jump + 0.85 × (river + forest) = jump + 0.85 × (3 - border).
  const border = (jump(8) + 0.85 * 3) / 1.85;
  expect(positionRank('The river is a border of the forest.')).toMatchObject([
    { text: 'border', score: near(border) },
    { text: 'river', score: near(jump(20) + (0.85 * border) / 2) },
    { text: 'forest', score: near(jump(5) + (0.85 * border) / 2) },
  ]);
});

test('adds up the positions of a word that comes again', () => {
  // No edges, so the jumps alone decide: 1/2 for the river, and 1/5 + 1/8 + 1/11 + 1/14 + 1/17 = 0.546 for the forest.
  expect(textsOf(`The river. ${'The forest. '.repeat(4)}`)).toEqual(['river', 'forest']);
  expect(textsOf(`The river. ${'The forest. '.repeat(5)}`)).toEqual(['forest', 'river']);
});

test('scores a phrase by the sum of its words’ ranks', () => {
  expect(positionRank('The river bank.')).toMatchObject([{ text: 'river bank', score: near(2) }]);
});

test('joins only the words within the window', () => {
  expect(textsOf('The river is a border of the forest.', { window: 3 })).toEqual(['river', 'border', 'forest']);
});

test('keeps to three words unless asked for more, or nothing else is left', () => {
  const text = 'The river water quality report is in the library.';
  expect(textsOf(text)).toEqual(['library']);
  expect(textsOf(text, { maxWords: 4 })).toEqual(['river water quality report', 'library']);
  expect(textsOf(text, { minWords: 4 })).toEqual(['river water quality report']);
  expect(textsOf('The river water quality report.')).toEqual(['river water quality report']);
});

test('takes the runs between stop words in a language with no tagger', () => {
  const text = 'Les énergies marines sont dans le port, et les énergies marines sont sur la côte.';
  expect(textsOf(text, { language: french })).toEqual(['énergies marines', 'port', 'côte']);
});
