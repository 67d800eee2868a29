import { analyze, type Extractor, type Keyword, type TitledText } from '@keygist/core';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyText, ARTICLE } from './texts.js';

const RUNS = { seed: 20, numRuns: 100 };

const textsOf = (keywords: Keyword[]): string[] => keywords.map(({ text }) => text.toLowerCase());

/** What a phrase's variants share, whatever hyphen or possessive it is written with. */
function keyOf(phrase: string): string {
  const keys = analyze(phrase).words.map(({ key }) => key);
  return keys.join('').replace(/[^\p{L}\p{N}]/gu, '');
}

function expectSound(keywords: Keyword[], input: TitledText): void {
  expect(new Set(keywords.map(({ text }) => text)).size).toBe(keywords.length);
  keywords.forEach(({ text, score, spans }, rank) => {
    expect(text).toMatch(/^\S(.*\S)?$/u);
    expect(Number.isFinite(score) && score >= 0).toBe(true);
    if (rank > 0) expect(score).toBeLessThanOrEqual(keywords[rank - 1].score);
    expect(spans.length).toBeGreaterThan(0);
    for (const { field, start, end } of spans) {
      const source = input[field] ?? '';
      expect(start >= 0 && start < end && end <= source.length).toBe(true);
      expect(keyOf(source.slice(start, end))).toBe(keyOf(text));
    }
  });
}

function testEdgeCases(extractor: Extractor): void {
  test.each(['', ' \n\t', '... !? --', '🙂 🎉'])('finds nothing in %j, which has no words', (text) => {
    expect(extractor(text)).toEqual([]);
  });

  test('finds nothing among stop words', () => {
    expect(extractor('It is what it is, and so are they.')).toEqual([]);
  });

  test('returns the only word', () => {
    expect(extractor('Glaciers')).toMatchObject([{ text: 'Glaciers', spans: [{ field: 'text', start: 0, end: 8 }] }]);
  });

  test('reads text in capitals', () => {
    const found = textsOf(extractor(ARTICLE.text.toUpperCase(), { top: 25 }));
    expect(found.some((text) => /turbine|electricity/.test(text))).toBe(true);
    expect(found.some((text) => /^(the|a|of) /.test(text))).toBe(false);
  });

  test('treats the names of object properties as words', () => {
    const text = 'The constructor is private. A constructor has a __proto__, a toString and a constructor-injection.';
    expect(textsOf(extractor(text, { top: 20 }))).toContain('constructor');
  });

  test('counts offsets in UTF-16 units and leaves emoji out of phrases', () => {
    const input = { title: '🌋 Lava', text: '👩‍🔬 The lava 🌋 is hot, and the lava🔥 is slow.' };
    const keywords = extractor(input, { top: 10 });
    expectSound(keywords, input);
    expect(textsOf(keywords)).toContain('lava');
    expect(textsOf(keywords).join('')).not.toMatch(/\p{Extended_Pictographic}/u);
  });

  test('returns keywords when all scores tie', () => {
    expect(extractor('Apples; pears; plums.', { threshold: 'mean' }).length).toBeGreaterThan(0);
  });
}

function testOptions(extractor: Extractor): void {
  const all = (options = {}): string[] => textsOf(extractor(ARTICLE, { threshold: 'all', ...options }));

  test('returns the best few for top', () => {
    expect(textsOf(extractor(ARTICLE, { top: 3 }))).toEqual(all().slice(0, 3));
    expect(extractor.with({ top: 3 })(ARTICLE)).toHaveLength(3);
  });

  test('leaves out excluded phrases and added stop words', () => {
    const [best] = all();
    expect(all({ exclude: [best.toUpperCase()] })).not.toContain(best);
    expect(all({ stopwords: { add: ['turbine'] } }).join(' ')).not.toContain('turbine');
  });

  test('keeps to the word limits', () => {
    expect(all({ maxWords: 1 }).filter((text) => text.includes(' '))).toEqual([]);
    expect(all({ minWords: 2 }).filter((text) => !text.includes(' '))).toEqual([]);
  });

  test('refuses a bad option with a code', () => {
    expect(() => extractor('text', { top: 0 })).toThrow(expect.objectContaining({ code: 'INVALID_OPTION' }));
  });
}

function testProperties(extractor: Extractor): void {
  const inputs = fc.record({ title: fc.constantFrom('', 'Solar engines'), text: anyText });

  test('gives distinct keywords, best first, with finite scores and valid spans', () => {
    expectSound(extractor(ARTICLE), ARTICLE);
    fc.assert(
      fc.property(inputs, (input) => expectSound(extractor(input, { threshold: 'all' }), input)),
      RUNS,
    );
  });

  test('gives the same output every time, from a text or its Document', () => {
    fc.assert(
      fc.property(inputs, anyText, (input, between) => {
        const first = extractor(input);
        extractor(between);
        expect(extractor(analyze(input))).toEqual(first);
      }),
      RUNS,
    );
  });
}

/** Declares, in the calling vitest file, the tests that every extractor must pass. */
export function testExtractorContract(extractor: Extractor): void {
  describe(`${extractor.name} keeps the extractor contract`, () => {
    testEdgeCases(extractor);
    testOptions(extractor);
    testProperties(extractor);
  });
}
