import { analyze } from '@keygist/core';
import { anyText } from '@keygist/testkit';
import { topicCentrality } from '@keygist/topic-centrality';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { keywordScorer, lead, learnedScorer, lexRank, summarize, summarizeTogether } from '../src/index.js';
import { REPORT } from './texts.js';

const REVIEWS = [
  'My uncle drove us there in his green van. The rooms are clean and the beds are comfortable.',
  'The rooms are very clean and the beds are comfortable. The lift is slow and noisy.',
  'We came for a cousin’s wedding in June. The breakfast is fresh and the staff are friendly.',
  'The staff are friendly at breakfast. I lost an umbrella at the zoo on Sunday.',
  'Clean rooms, friendly staff and a fresh breakfast every day. The lift was slow again.',
].map((text, at) => ({ id: `review-${at}`, text }));

const textsOf = (...given: Parameters<typeof summarizeTogether>) => summarizeTogether(...given).map(({ text }) => text);

test('gives what the documents agree on, once', () => {
  const summary = textsOf(REVIEWS).join(' ');
  expect(summary).toMatch(/clean/i);
  expect(summary).toMatch(/friendly/);
  expect(summary).not.toMatch(/uncle|wedding|umbrella/);
  expect(summary.match(/beds/g)).toHaveLength(1);
});

test('finds the agreement among thousands of documents', () => {
  const reviews = Array.from({ length: 2000 }, (_, at) => {
    const own = `Our guide q${at}x took us to see the z${at}k with a w${at}y.`;
    return `${own} ${REVIEWS[at % REVIEWS.length].text.split('. ')[at % 2]}`;
  });
  expect(textsOf([...reviews, 'Parking is free beside the old tannery gate.']).join(' ')).not.toMatch(/tannery/);
});

test('summarizes one document as summarize does, and none as nothing', () => {
  const text = REPORT.join(' ');
  expect(summarizeTogether([text, ''])).toEqual(summarize(text).map((sentence) => ({ id: 0, ...sentence })));
  expect(summarizeTogether([])).toEqual([]);
});

test("lets no document's ending hide the next", () => {
  const cited = `${REPORT[0]}\n\nReferences\n[1] Ann Lee. Night buses. Transit, 12(3), 2004.`;
  expect(textsOf([cited, REPORT[7]])).toEqual(expect.arrayContaining([REPORT[0], REPORT[7]]));
});

test('takes documents that were read with different vocabularies', () => {
  const early = analyze(REVIEWS[0].text);
  // So many new words fill the vocabulary, and the next document starts another.
  analyze(Array.from({ length: 5000 }, (_, at) => `w${at}`.padEnd(1000, 'x')).join(' '));
  const late = REVIEWS.slice(1).map(({ text }) => analyze(text));
  expect(late[0].vocabulary).not.toBe(early.vocabulary);
  expect(textsOf([early, ...late])).toEqual(textsOf(REVIEWS));
});

test('lead takes first sentences before any second one', () => {
  expect(summarizeTogether(REVIEWS, { scorer: lead }).map(({ start }) => start)).toEqual([0, 0, 0]);
});

describe.each([learnedScorer, lead, lexRank, keywordScorer(topicCentrality)])('$name', (scorer) => {
  test('gives the same slices in any order of documents, at every kind of length', () => {
    const lengths = fc.constantFrom({}, { words: 15 }, { chars: 40 }, { ratio: 0.5 });
    const extras = fc.array(fc.record({ title: fc.constantFrom('', 'Clean rooms'), text: anyText }), { maxLength: 3 });
    const property = fc.property(extras, lengths, fc.nat(7), (others, length, turn) => {
      const documents = [...REVIEWS, ...others.map((other, at) => ({ ...other, id: `other-${at}` }))];
      const summary = summarizeTogether(documents, { scorer, ...length });
      const shuffled = [...documents.slice(turn), ...documents.slice(0, turn).reverse()];
      expect(summarizeTogether(shuffled, { scorer, ...length })).toEqual(summary);
      expect(summary).not.toEqual([]);
      for (const { id, text, start, end } of summary) {
        expect(documents.find((document) => document.id === id)?.text.slice(start, end)).toBe(text);
      }
    });
    fc.assert(property, { seed: 3, numRuns: 40 });
  });
});
