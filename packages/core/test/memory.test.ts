import { expect, test } from 'vitest';
import { analyze, tagsOf } from '../src/index.js';
import { frequency } from './frequency.js';

test('gives the caller arrays that can be transferred without harm to any other', () => {
  const text = 'Sea walls. A sea wall is above the sand.';
  const before = frequency(text);
  const document = analyze(text);
  frequency(document);
  const { phrases, scores } = frequency.score(text);
  const arrays = [...Object.values(document), tagsOf(document, undefined), ...Object.values(phrases), scores];
  const transfer = arrays.filter(ArrayBuffer.isView).map(({ buffer }) => buffer);
  expect(new Set(transfer).size).toBe(transfer.length);
  const other = analyze(text);
  structuredClone(0, { transfer });
  expect(frequency(text)).toEqual(before);
  expect(frequency(other)).toEqual(before);
});

test('starts a new vocabulary after a few words that are very long', () => {
  const { vocabulary } = analyze('sand');
  analyze(Array.from({ length: 50 }, (_, at) => 'x'.repeat(100_000 + at)).join(' '));
  expect(analyze('sand').vocabulary).not.toBe(vocabulary);
});

test('finds what is repeated at the end of a text with more spellings than it keeps', () => {
  const keys = Array.from({ length: 520_000 }, (_, at) => `k${at.toString(36)}q`).join(' ');
  const document = analyze(`${keys}. Sea wall. Sea wall.`);
  expect(document.termCount).toBeLessThanOrEqual(500_001);
  expect(frequency(document, { top: 1 })[0].text).toBe('Sea wall');
});
