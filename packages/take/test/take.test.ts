import { testExtractorContract } from '@keygist/testkit';
import { expect, test } from 'vitest';
import { take } from '../src/index.js';

testExtractorContract(take);

const found = (text, options = { threshold: 'all' }) => take(text, options).map((keyword) => keyword.text);
const TEXT = 'Bees visit the wild flower meadow. A flower meadow needs rain and hay, and the hay is dry.';

test('scores noun phrases by degree over frequency', () => {
  // wild: 3 / 1; flower and meadow: (3 + 2) / 2. "rain" stands once and late; "Bees" once but in the first tenth.
  expect(take(TEXT, { threshold: 'all' }).map(({ text, score }) => [text, score])).toEqual([
    ['wild flower meadow', 8],
    ['flower meadow', 5],
    ['Bees', 1],
    ['hay', 1],
  ]);
});

test('counts a score equal to the median as in', () => {
  const text = 'Bees visit the flower meadow, and they like hay, as the hay is dry.';
  expect(found(text, {})).toEqual(['flower meadow', 'Bees', 'hay']);
  expect(found(text, { threshold: 'mean' })).toEqual(['flower meadow']);
});

test('drops a general adjective unless the text repeats the term', () => {
  expect(found('It has significant cost savings.')).toEqual(['cost savings']);
  expect(found('It is general relativity, and general relativity is hard.')).toEqual(['general relativity']);
});

test('keeps a late lone word when there is nothing else', () => {
  expect(found('It is what it is, and so it was with the harvest.')).toEqual(['harvest']);
});
