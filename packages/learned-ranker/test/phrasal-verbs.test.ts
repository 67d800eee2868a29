import { expect, test } from 'vitest';
import { learned } from '../src/index.js';

test.each([
  ['Where do I sign up?', 'sign up'],
  ['We could not top up.', 'top up'],
])('keeps a phrasal verb whole in a text with no noun: %s', (text, verb) => {
  expect(learned(text).map((keyword) => keyword.text)).toEqual([verb]);
});
