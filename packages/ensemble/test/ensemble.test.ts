import { analyze, defineExtractor, phrasesBetweenStopWords, scorePhrases } from '@keygist/core';
import { findPhrases, pickPhrases, textOf } from '@keygist/core/internal';
import { rake } from '@keygist/rake';
import { anyText, testExtractorContract } from '@keygist/testkit';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ensemble, explainEnsemble } from '../src/index.js';

testExtractorContract(ensemble);

/** A member that finds the given phrases, with the given scores. */
function member(name, scores) {
  return defineExtractor({
    name,
    threshold: 'mean',
    score(document) {
      const all = phrasesBetweenStopWords(document);
      const own = pickPhrases(
        all,
        findPhrases(all, (_, start, end) => textOf(document, start, end) in scores),
      );
      return scorePhrases(own, (_, start, end) => scores[textOf(document, start, end)]);
    },
  });
}

const TEXT = 'canal lock, barge, tow path, heron';
const extractors = [
  member('one', { 'canal lock': 8, barge: 4, heron: 6 }),
  member('two', { 'canal lock': 1, barge: 2, 'tow path': 1 }),
];
const scored = (options) => ensemble(TEXT, options).map(({ text, score }) => [text, score]);

test('normalises, prunes lone words that one member found, and rewards agreement', () => {
  expect(scored({ extractors, threshold: 'all' })).toEqual([
    ['canal lock', (8 / 8 + 1 / 2) * 2],
    ['barge', (4 / 8 + 2 / 2) * 2],
    ['tow path', 1 / 2],
  ]);
});

test('cuts at the mean', () => {
  expect(scored({ extractors }).map(([text]) => text)).toEqual(['canal lock', 'barge']);
});

test('prunes nothing with a single member, or when nothing would be left', () => {
  expect(scored({ extractors: [extractors[0]], top: 5 })).toHaveLength(3);
  expect(scored({ extractors: [member('one', { barge: 0 }), member('two', { heron: 0 })] })).toHaveLength(2);
});

test('explains who found each phrase, and with what score', () => {
  const { extractors: names, phrases } = explainEnsemble(TEXT, { extractors });
  expect(names).toEqual(['one', 'two']);
  expect(phrases).toMatchObject([
    {
      text: 'canal lock',
      status: 'extracted',
      votes: [
        { score: 8, normalized: 1, extracted: true },
        { score: 1, normalized: 0.5, extracted: false },
      ],
    },
    { text: 'barge', status: 'extracted' },
    { text: 'heron', status: 'pruned', votes: [{ extractor: 'one', score: 6 }, null] },
    { text: 'tow path', status: 'candidate', votes: [null, { extractor: 'two' }] },
  ]);
});

test('explains exactly the keywords that it returns', () => {
  const property = fc.property(anyText, (text) => {
    const extracted = explainEnsemble(text).phrases.filter(({ status }) => status === 'extracted');
    expect(extracted).toMatchObject(ensemble(text));
  });
  fc.assert(property, { seed: 9 });
});

test.each([[[]], [['rake']], [[() => []]], [rake]])('refuses the members %o', (members) => {
  expect(() => ensemble(TEXT, { extractors: members })).toThrow(expect.objectContaining({ code: 'INVALID_OPTION' }));
});

test('weighs the scores of a long text once, and explains them as it returns them', () => {
  const text = `The canal lock is shut. ${'It is what it is, and so it was. '.repeat(100)}The old stone tow path is by the canal lock.`;
  const [literal, weighed] = [true, false].map((literal) => ensemble(text, { literal, threshold: 'all' }));
  expect(literal[0].text).toBe('old stone tow path');
  expect(weighed[0].text).toBe('canal lock');
  const weight = Math.log(2) / (1 + 8 / analyze(text).length);
  expect(weighed[0].score).toBeCloseTo(weight * literal.find(({ text }) => text === 'canal lock')!.score, 9);
  for (const literal of [true, false]) {
    const extracted = explainEnsemble(text, { literal }).phrases.filter(({ status }) => status === 'extracted');
    expect(extracted).toMatchObject(ensemble(text, { literal }));
  }
});
