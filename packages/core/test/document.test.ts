import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { analyze, nounPhrases, occurrencesOf, perWord, PhraseIndex, Tag, tagsOf, firstStart } from '../src/index.js';
import { Ranking, textOf } from '../src/internal.js';

test('tags a document once, whatever its stop list', () => {
  const tagger = { name: 'nouns', language: 'en', tag: vi.fn(({ length }) => new Uint8Array(length).fill(Tag.Noun)) };
  const document = analyze('old mills');
  expect(tagsOf(analyze(document, { stopwords: ['old'] }), tagger)).toBe(tagsOf(document, tagger));
  expect(tagger.tag).toHaveBeenCalledTimes(1);
});

test('works out a value once for each spelling, across documents', () => {
  const compute = vi.fn((word) => word.text.length);
  const lengthsOf = perWord(compute);
  const lengths = ['mill race mill', 'race']
    .map((text) => analyze(text))
    .map((document) => document.words.map(lengthsOf(document)));
  expect(lengths).toEqual([[4, 4, 4], [4]]);
  expect(compute).toHaveBeenCalledTimes(2);
});

test('ends a noun phrase at its last noun', () => {
  const { Adjective, Noun } = Tag;
  const tagger = {
    name: 'fixed',
    language: 'en',
    tag: () => Uint8Array.of(Adjective, Noun, Noun, Adjective, Noun, Adjective),
  };
  const document = analyze('old water mill grey stone wet');
  const phrases = nounPhrases(document, tagger);
  const texts = Array.from(phrases.lengths, (length, phrase) =>
    textOf(document, firstStart(phrases, phrase), firstStart(phrases, phrase) + length),
  );
  expect(texts).toEqual(['old water mill', 'grey stone']);
});

test('groups ranges by their terms, in whatever order and however often they are added', () => {
  const words = fc.array(fc.constantFrom('oak', 'elm', 'ash'), { minLength: 60, maxLength: 60 });
  const ranges = fc.array(fc.tuple(fc.nat(55), fc.integer({ min: 1, max: 4 })), { maxLength: 200, size: 'max' });
  const property = fc.property(words, ranges, (words, ranges) => {
    const index = new PhraseIndex(analyze(words.join(' ')));
    const expected = new Map();
    for (const [start, length] of ranges) {
      const key = words.slice(start, start + length).join();
      if (!expected.has(key)) expected.set(key, new Set());
      expected.get(key).add(start);
      index.add(start, start + length);
    }
    const phrases = index.toPhrases();
    expect(Array.from(phrases.lengths, (_, phrase) => [...occurrencesOf(phrases, phrase)])).toEqual(
      [...expected.values()].map((starts) => [...starts].sort((one, other) => one - other)),
    );
  });
  fc.assert(property, { seed: 5 });
});

test('ranks as a stable sort does', () => {
  const property = fc.property(fc.array(fc.nat(5)), (scores) => {
    const ranking = new Ranking(Float64Array.from(scores));
    expect(scores.map(() => ranking.next())).toEqual(
      [...scores.keys()].sort((one, other) => scores[other] - scores[one]),
    );
    expect(ranking.next()).toBe(-1);
  });
  fc.assert(property, { seed: 5 });
});
