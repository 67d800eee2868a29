import { testExtractorContract } from '@keygist/testkit';
import { expect, test } from 'vitest';
import { rake } from '../src/index.js';

testExtractorContract(rake);

const TEXT = 'Deep sea mining is a threat to the deep sea, and to the fish of the sea.';

test('scores a phrase by its words’ degree over frequency', () => {
  // deep: (3 + 2) / 2; sea: (3 + 2 + 1) / 3; mining: 3 / 1.
  expect(rake(TEXT, { top: 10 }).map(({ text, score }) => [text, score])).toEqual([
    ['Deep sea mining', 2.5 + 2 + 3],
    ['deep sea', 2.5 + 2],
    ['sea', 2],
    ['threat', 1],
    ['fish', 1],
  ]);
});

test('keeps as many phrases as a third of the distinct content words', () => {
  expect(rake(TEXT)).toHaveLength(1);
  expect(rake(`${TEXT} So are nets.`)).toHaveLength(2);
});
