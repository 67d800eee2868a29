import { analyze } from '@keygist/core';
import { testExtractorContract } from '@keygist/testkit';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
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

describe('beyond the length of an abstract', () => {
  const FILLER = 'It is what it is, and so it was. ';
  const long = `The tide mill is here. ${FILLER.repeat(100)}It is a tide mill pond. So is the rare salt marsh flower, this year and that year.`;
  const scoresOf = (text, options = {}) =>
    Object.fromEntries(rake(text, { threshold: 'all', ...options }).map(({ text, score }) => [text, score]));
  const word = (number) => `w${number}x`;

  test('weighs a score by how often the phrase stands anywhere, and by how early', () => {
    // tide and mill: (2 + 3) / 2 each. The phrase stands twice, first at token 1.
    expect(scoresOf(long)['tide mill']).toBeCloseTo((5 * Math.log(2)) / (1 + 8 / analyze(long).length), 9);
    expect(Object.keys(scoresOf(long))).toEqual(['tide mill', 'rare salt marsh flower', 'tide mill pond', 'year']);
  });

  test('is the literal method when asked', () => {
    expect(scoresOf(long, { literal: true })).toEqual({
      'rare salt marsh flower': 16,
      'tide mill pond': 8,
      'tide mill': 5,
      year: 1,
    });
  });

  test('keeps 15 keywords, unless the caller says how many', () => {
    const text = Array.from({ length: 600 }, (_, at) => word(at)).join(', ');
    expect(rake(text)).toHaveLength(15);
    expect(rake(text, { top: 40 })).toHaveLength(40);
    expect(rake(text, { threshold: 'third' })).toHaveLength(200);
    expect(rake(text, { literal: true })).toHaveLength(200);
  });

  test.each([
    ['new words', (count) => Array.from({ length: count }, (_, at) => word(at)).join(', '), 200],
    ['one long paragraph', (count) => 'so '.repeat(4 * count), 250],
    ['further paragraphs', (count) => 'It is.\n\n'.repeat(count), 120],
  ])('departs by small steps as a text gains %s', (_, more, steps) => {
    const scores = Array.from({ length: steps }, (_, count) => scoresOf(`Salt marsh. ${more(count)}`)['Salt marsh']);
    expect(scores[0]).toBe(4);
    expect(scores.at(-1)).toBeCloseTo(0.04, 9);
    scores.slice(1).forEach((score, at) => expect(score / scores[at]).toBeGreaterThan(0.75));
  });

  test('counts a phrase wherever its words stand in a row', () => {
    const words = fc.array(fc.constantFrom('salt', 'marsh', 'tide', 'of', ','), { minLength: 5, maxLength: 40 });
    const property = fc.property(words, (all) => {
      const text = `So ${all.join(' ')}. ${FILLER.repeat(90)}`;
      const literal = scoresOf(text, { literal: true });
      for (const { text: phrase, score, spans } of rake(text, { threshold: 'all' })) {
        const count = text.match(new RegExp(`(?=${phrase})`, 'g'))!.length;
        const { starts, length } = analyze(text);
        const weight = (Math.log(count) || 0.01) / (1 + (8 * starts.indexOf(spans[0].start)) / length);
        expect(score).toBeCloseTo(literal[phrase] * weight, 9);
      }
    });
    fc.assert(property, { seed: 5, numRuns: 40 });
  });
});
