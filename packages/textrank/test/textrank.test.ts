import { Tag } from '@keygist/core';
import { french } from '@keygist/languages/fr';
import { testExtractorContract } from '@keygist/testkit';
import { expect, test } from 'vitest';
import { textRank } from '../src/index.js';

testExtractorContract(textRank);

const tagger = { name: 'nouns', language: 'en', tag: ({ length }) => new Uint8Array(length).fill(Tag.Noun) };
const scored = (text, options) => textRank(text, { tagger, ...options }).map(({ text, score }) => [text, score]);
const near = (score) => expect.closeTo(score, 3);

// In the chain water - mill - wheel, end = 0.15 + 0.85 × middle / 2 and middle = 0.15 + 0.85 × 2 × end.
const END = (0.15 + 0.425 * 0.15) / (1 - 0.425 * 1.7);
const MIDDLE = 0.15 + 1.7 * END;
const TEXT = 'The water mill has a mill wheel and a pond.';

test('scores a run by the sum of its words’ ranks', () => {
  expect(scored(TEXT, { top: 5 })).toEqual([
    ['water mill', near(END + MIDDLE)],
    ['mill wheel', near(END + MIDDLE)],
    ['pond', near(0.15)],
  ]);
});

test('keeps as many phrases as a third of the vertices', () => {
  expect(scored(TEXT, {})).toHaveLength(1);
  expect(scored(`${TEXT} So do farms and inns.`, {})).toHaveLength(2);
});

test('joins only the top third of the words when asked to', () => {
  expect(scored(TEXT, { selection: 'words' }).map(([text]) => text)).toEqual(['water mill', 'mill']);
});

test('joins words across a wider window, but not across sentences', () => {
  expect(scored('Mills and ponds. Inns.', { window: 3, top: 5 })).toEqual([
    ['Mills', near(1)],
    ['ponds', near(1)],
    ['Inns', near(0.15)],
  ]);
});

test('takes only nouns and adjectives', () => {
  expect(textRank('The old miller slowly repairs the wooden wheel.', { top: 5 }).map(({ text }) => text)).toEqual([
    'old miller',
    'wooden wheel',
  ]);
});

test("gives noun phrases in the language's own shape", () => {
  const tag = ({ words }) => Uint8Array.from(words, ({ lower }) => (lower === 'solaire' ? Tag.Adjective : Tag.Noun));
  const options = { language: french, tagger: { name: 'stub', language: 'fr', tag }, top: 5 };
  const found = textRank("L'énergie solaire et la pomme de terre.", options);
  expect(found.map(({ text }) => text)).toEqual(['énergie solaire', 'pomme de terre']);
});
