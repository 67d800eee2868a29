import { defineExtractor, phrasesBetweenStopWords, scorePhrases } from '@keygist/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { analyze, extractors, keywords, summarize } from '../src/index.js';

const WORDS = `the of a and is tram network ticket prices council Road Traffic grows new. spring, lines. l'eau de la est
  dans les 2024 (TN) off-grid`.split(/\s+/);
const anyText = fc.array(fc.constantFrom(...WORDS), { maxLength: 120, size: 'max' }).map((words) => words.join(' '));
const TEXT = 'The tram network is growing. Two new lines will join the tram network in the spring.';

test('gives a string the results of its Document, whatever was read before it', () => {
  const property = fc.property(anyText, fc.constantFrom(...extractors.keys()), (text, method) => {
    const document = analyze(text);
    expect(keywords(text, { method })).toEqual(keywords(document, { method }));
    expect(summarize(text)).toEqual(summarize(document));
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('gives the same results for a text that outgrows the memory which calls share', () => {
  const text = `${TEXT} `.repeat(15_000);
  expect(keywords(text, { top: 2 })).toEqual(keywords(analyze(text), { top: 2 }));
});

test.each([keywords, summarize])("leaves alone the arrays that a caller's extractor has kept: %#", (run) => {
  let kept;
  const method = defineExtractor({
    name: 'keeper',
    threshold: 'all',
    score(document) {
      kept = document;
      return scorePhrases(phrasesBetweenStopWords(document), () => 1);
    },
  });
  run(TEXT, { method });
  keywords('Ticket prices stay the same.');
  expect([...kept.terms]).toEqual([...analyze(TEXT).terms]);
});

test("lists each token's word by its id, through mending and clitics", () => {
  const texts = [
    'An off-grid cabin is an off-\ngrid home.',
    '고양이가 고양이를 보았다. 고양이는 작다.',
    `${TEXT} ${TEXT} Il est dans l'eau de la mer et il y reste.`,
  ];
  for (const { words, wordIds } of texts.map((text) => analyze(text))) {
    expect([...wordIds]).toEqual(words.map(({ id }) => id));
  }
});
