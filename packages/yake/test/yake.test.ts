import { french } from '@keygist/languages/fr';
import { testExtractorContract } from '@keygist/testkit';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { yake } from '../src/index.js';

testExtractorContract(yake);

function scoresOf(text: string, options = {}) {
  return new Map(yake(text, { threshold: 'all', ...options }).map((keyword) => [keyword.text, keyword.score]));
}

// Frequencies: ice 3, Mars 1, water 2, so the highest is 3, the mean 2 and the standard deviation √(2/3).
const TEXT = 'The ice of Mars. It is water ice. Water is in ice.';
const USUAL = 2 + Math.sqrt(2 / 3);

function weight(casing: number, median: number, frequency: number, dispersion: number, sentences: number) {
  const relatedness = 1 + (dispersion * frequency) / 3;
  return (relatedness * Math.log(Math.log(3 + median))) / (casing + (frequency / USUAL + sentences / 3) / relatedness);
}

// ice: in sentences 0, 1 and 2, with 3 different words of 3 on its left, and 1 of 1 on its right.
const ICE = weight(0, 1, 3, 3 / 3 + 1 / 1, 3);
// Mars: capitalized once, in sentence 0, with 1 word on its left and none on its right.
const MARS = weight(1, 0, 1, 1 / 1, 1);
// water: in sentences 1 and 2. Its capital opens a sentence, so it does not count.
const WATER = weight(0, 1.5, 2, 1 / 1 + 2 / 2, 2);

test('scores a word by its frequency and its five features', () => {
  const scores = scoresOf(TEXT);
  expect(scores.get('ice')).toBeCloseTo((3 * (1 + ICE)) / ICE, 9);
  expect(scores.get('Mars')).toBeCloseTo((1 + MARS) / MARS, 9);
  expect(scores.get('water')).toBeCloseTo((2 * (1 + WATER)) / WATER, 9);
});

test('scores a phrase by the sum of its words’ weights over their product', () => {
  expect(scoresOf(TEXT).get('water ice')).toBeCloseTo((1 + WATER + ICE) / (WATER * ICE), 9);
});

test('weighs an inner stop word by how surely it joins its neighbours', () => {
  // "of" follows 1 of the 3 uses of ice, and precedes the only use of Mars.
  const gap = 1 - (1 / 3) * (1 / 1);
  expect(scoresOf(TEXT).get('ice of Mars')).toBeCloseTo((1 + ICE + MARS - gap) / (ICE * MARS * (1 + gap)), 9);
});

test('rewards an acronym for its capitals, but not a lone letter', () => {
  const scores = scoresOf('the ice, the RNA, the X, the end');
  expect(scores.get('RNA')).toBeGreaterThan(scores.get('ice')!);
  expect(scores.get('X')).toBe(scores.get('ice'));
});

test('takes up to three words that no stop word bounds and no punctuation or number parts', () => {
  const found = [...scoresOf('The tide of the sea, rock of ages 7 cliffs.').keys()];
  expect(found.sort()).toEqual(['ages', 'cliffs', 'rock', 'rock of ages', 'sea', 'tide']);
});

test('takes longer phrases when asked', () => {
  const text = 'The tide of the sea is a force.';
  expect([...scoresOf(text, { minWords: 4 }).keys()].sort()).toEqual(['sea is a force', 'tide of the sea']);
  expect(scoresOf(text, { maxWords: 6 }).has('tide of the sea is a force')).toBe(false);
  expect(scoresOf(text, { maxWords: 7 }).has('tide of the sea is a force')).toBe(true);
  expect([...scoresOf(text, { minWords: 7 }).keys()]).toEqual(['tide of the sea is a force']);
});

test('scores a phrase of any length, and refuses a limit that would take too long', () => {
  expect(yake('NASA Mars '.repeat(300), { minWords: 600 })).toHaveLength(1);
  expect(() => yake('ice rock '.repeat(5000), { maxWords: 1000 })).toThrow(
    expect.objectContaining({ code: 'INVALID_OPTION', option: 'maxWords' }),
  );
});

test('puts the fragments of a phrase after the whole phrases', () => {
  const found = [...scoresOf('Deep sea mining is here. So is deep sea mining, and so are the nets.').keys()];
  expect(found.slice(0, 2)).toEqual(['deep sea mining', 'nets']);
  expect(found).toContain('sea mining');
});

test('still finds a repeated phrase that is too long to be a candidate', () => {
  const [best] = yake('It is on the deep sea mining ship. The nets are on the deep sea mining ship.');
  expect(['deep sea mining', 'sea mining ship']).toContain(best.text);
});

test('keeps scores above 0 however many stop words a phrase holds', () => {
  const words = fc.array(fc.constantFrom('NASA', 'Mars', 'ice', 'of', 'the', 'in', '.'), {
    minLength: 20,
    maxLength: 80,
  });
  fc.assert(
    fc.property(words, (all) => [...scoresOf(all.join(' '), { maxWords: 5 }).values()].every((score) => score > 0)),
    { seed: 7 },
  );
});

test('needs only a stop list for another language', () => {
  const text = 'La pomme de terre est dans le champ. La pomme de terre est sur la table.';
  expect(yake(text, { language: french })[0].text).toBe('pomme de terre');
});
