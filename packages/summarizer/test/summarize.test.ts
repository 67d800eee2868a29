import { analyze } from '@keygist/core';
import { anyText } from '@keygist/testkit';
import { topicCentrality } from '@keygist/topic-centrality';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { keywordScorer, lead, learnedScorer, lexRank, type Scorer, summarize } from '../src/index.js';
import { REPORT, textsOf } from './texts.js';

const TEXT = REPORT.join(' ');
const wordsIn = (texts: string[]) => texts.join(' ').split(' ').length;
const fixed = (...scores: number[]): Scorer => ({
  name: 'fixed',
  score: () => ({ scores: Float64Array.from(scores) }),
});

describe.each([lead, lexRank, learnedScorer, keywordScorer(topicCentrality)])('$name', (scorer) => {
  test('gives three sentences, or the length asked for', () => {
    expect(textsOf(TEXT, { scorer })).toHaveLength(3);
    expect(textsOf(TEXT, { scorer, sentences: 7 })).toHaveLength(7);
    expect(textsOf(TEXT, { scorer, ratio: 0.5 })).toHaveLength(4);
    expect(textsOf(TEXT, { scorer, ratio: 0.01 })).toHaveLength(1);
    expect(wordsIn(textsOf(TEXT, { scorer, words: 40 }))).toBeLessThanOrEqual(40);
    expect(wordsIn(textsOf(TEXT, { scorer, words: 40 }))).toBeGreaterThan(25);
    expect(textsOf(TEXT, { scorer, words: 1 })).toHaveLength(1);
  });

  test('returns a short text whole, without its title', () => {
    expect(textsOf({ title: 'Trams', text: TEXT }, { scorer, sentences: 20 })).toEqual(REPORT);
    expect(textsOf(TEXT, { scorer, words: 500 })).toEqual(REPORT);
    expect(textsOf('It is so.', { scorer })).toEqual(['It is so.']);
  });

  test.each(['', ' \n', '?! --', '🙂'])('finds nothing in %j', (text) => {
    expect(summarize({ title: 'A title', text }, { scorer })).toEqual([]);
  });

  test('never repeats a sentence, even nearly', () => {
    const reworded =
      'On Monday the city council voted to build a new tram line between the harbour and the university.';
    const found = textsOf([REPORT[0], reworded, REPORT[0].toUpperCase(), TEXT].join(' '), { scorer, sentences: 6 });
    expect(found).toHaveLength(6);
    expect(found.filter((text) => /monday/i.test(text))).toHaveLength(1);
    expect(textsOf('So it is. So it is.', { scorer })).toEqual(['So it is.']);
  });

  test('cuts a transcript with no punctuation into pieces', () => {
    const found = textsOf(TEXT.toLowerCase().replaceAll('.', ''), { scorer, sentences: 2 });
    expect(found).toHaveLength(2);
    for (const text of found) expect(wordsIn([text])).toBeLessThanOrEqual(36);
  });

  test('moves toward the focus', () => {
    expect(textsOf(TEXT, { scorer, sentences: 1, focus: 'customer' })).toEqual([REPORT[3]]);
    expect(summarize(TEXT, { scorer, focus: 'zeppelin' })).toEqual(summarize(TEXT, { scorer }));
  });

  test('gives exact slices in reading order, the same from a text or its Document', () => {
    const lengths = fc.constantFrom({}, { sentences: 1 }, { words: 12 }, { ratio: 0.5, diversity: 1 });
    const property = fc.property(fc.array(anyText, { maxLength: 5 }), lengths, (parts, length) => {
      const input = { title: 'Solar engines', text: parts.join('\n\n') };
      const summary = summarize(input, { scorer, ...length });
      summary.forEach(({ text, score, start, end }, at) => {
        expect(text).toBe(input.text.slice(start, end));
        expect(start).toBeGreaterThanOrEqual(summary[at - 1]?.end ?? 0);
        expect(end > start && score >= 0 && score < Infinity).toBe(true);
      });
      expect(summarize(analyze(input), { scorer, ...length })).toEqual(summary);
    });
    fc.assert(property, { seed: 5, numRuns: 100 });
  });
});

test('gives ties to the earlier sentence', () => {
  expect(textsOf(TEXT, { scorer: fixed(0, 1, 1, 1, 0, 0, 0, 2), sentences: 2 })).toEqual([REPORT[1], REPORT[7]]);
});

test('prefers new words with diversity', () => {
  const scorer = fixed(10, 0, 0, 0, 0, 0, 8, 9);
  expect(textsOf(TEXT, { scorer, sentences: 2 })).toEqual([REPORT[0], REPORT[7]]);
  expect(textsOf(TEXT, { scorer, sentences: 2, diversity: 1 })).toEqual([REPORT[0], REPORT[6]]);
});

test.each([
  { sentences: 0 },
  { ratio: 0 },
  { ratio: 2 },
  { words: 9, ratio: 0.5 },
  { top: 3 },
  { scorer: topicCentrality },
])('refuses %o', (options) => {
  expect(() => summarize(TEXT, options as never)).toThrow(expect.objectContaining({ code: 'INVALID_OPTION' }));
});

test('refuses a scorer that misses a sentence', () => {
  expect(() => summarize(TEXT, { scorer: fixed(1) })).toThrow(expect.objectContaining({ code: 'INVALID_SCORER' }));
});

test.each([
  ['The old bridge is open to heavy lorries at night.', 'The old bridge is not open to heavy lorries at night.'],
  ['The old bridge is open to heavy lorries at night.', "The old bridge isn't open to heavy lorries at night."],
  ['Ticket sales on the night ferry changed by +8 percent.', 'Ticket sales on the night ferry changed by -8 percent.'],
  ['Ticket sales on the night ferry changed by 8 percent.', 'Ticket sales on the night ferry changed by -8 percent.'],
  ['A return ticket on the night ferry costs $40.', 'A return ticket on the night ferry costs €40.'],
  ['Ticket sales on the night ferry rose sharply in May.', 'Ticket sales on the night ferry fell sharply in May.'],
  ['Take the blue tablets with water before a meal.', 'Take the blue tablets with water after a meal.'],
  ['The night ferry sails from Oslo to Kiel.', 'The night ferry sails from Kiel to Oslo.'],
  ['The harbour board sued the ferry company.', 'The ferry company sued the harbour board.'],
])('keeps both %j and %j', (...pair) => {
  expect(textsOf(pair.join(' '))).toEqual(pair);
  expect(textsOf([...pair, REPORT[6]].join(' '), { scorer: lead, sentences: 2 })).toEqual(pair);
});

test('lets a caller weigh the sentences', () => {
  const weigh = () => REPORT.map((_, at) => (at === 0 ? 0.01 : 1));
  expect(textsOf(TEXT, { scorer: lead, sentences: 1, weigh })).toEqual([REPORT[1]]);
});

describe('chars', () => {
  test('takes whole sentences where they fit', () => {
    expect(textsOf(TEXT, { scorer: lead, chars: REPORT[0].length })).toEqual([REPORT[0]]);
    expect(textsOf(TEXT, { scorer: lead, chars: `${REPORT[0]} ${REPORT[1]}`.length })).toEqual(REPORT.slice(0, 2));
  });

  test.each([
    ['The ferry will sail again in May, the harbour board said on Monday.', 50, 'The ferry will sail again in May'],
    ['The ferry will sail again from the old north pier.', 36, 'The ferry will sail'],
    ['The night ferry (the oldest boat in the fleet) is for sale.', 34, 'The night ferry'],
    ['Cafe\u0301s close early.', 4, 'Caf'],
  ])('cuts %j down to %i', (text, chars, expected) => {
    expect(textsOf(text, { chars })).toEqual([expected]);
  });

  test('cuts the best sentence rather than take a heading', () => {
    expect(textsOf(`Trams\n\n${REPORT[0]} ${REPORT[5]}`, { chars: 60 })[0]).toMatch(/^The city council voted/);
  });

  test('is never exceeded', () => {
    const property = fc.property(anyText, fc.integer({ min: 1, max: 80 }), (text, chars) => {
      const summary = summarize(text, { chars });
      expect(summary.map((sentence) => sentence.text).join(' ').length).toBeLessThanOrEqual(chars);
      for (const sentence of summary) expect(sentence.text).toBe(text.slice(sentence.start, sentence.end));
    });
    fc.assert(property, { seed: 7, numRuns: 300 });
  });
});
