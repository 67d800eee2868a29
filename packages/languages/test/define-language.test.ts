import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { defineLanguage } from '../src/index.js';

const welsh = { code: 'cy', name: 'Welsh', stopwords: ['y'] };

it('reads lists as people write them', () => {
  const language = defineLanguage({
    ...welsh,
    stopwords: new Set([' Mae\r', 'A\u0302', 'i’r', '']),
    abbreviations: ['Dr.', 'e.e.'],
    closingAbbreviations: ['Cyf.'],
    elisions: ['F’'],
  });
  expect([...language.stopwords]).toEqual(['mae', 'â', "i'r"]);
  expect([...language.abbreviations]).toEqual(['dr', 'e.e']);
  expect([...language.closingAbbreviations]).toEqual(['cyf']);
  expect([...language.elisions]).toEqual(['f']);
});

it('lower-cases Turkish by its own rules', () => {
  expect([...defineLanguage({ code: 'tr', name: 'Turkish', stopwords: ['İLE', 'ALTI'] }).stopwords]).toEqual([
    'ile',
    'altı',
  ]);
});

it('folds by the stem unless given a fold, and leaves words alone with neither', () => {
  const stem = (word) => word.slice(0, 4);
  expect(defineLanguage(welsh).fold('llyfrau')).toBe('llyfrau');
  expect(defineLanguage({ ...welsh, stem }).fold('llyfrau')).toBe('llyf');
  expect(defineLanguage({ ...welsh, stem, fold: (word) => word.slice(0, 5) }).fold('llyfrau')).toBe('llyfr');
});

it.each([
  ['definition', undefined],
  ['code', { ...welsh, code: '' }],
  ['name', { ...welsh, name: undefined }],
  ['stopwords', { ...welsh, stopwords: undefined }],
  ['stopwords', { ...welsh, stopwords: 'y yr' }],
  ['abbreviations', { ...welsh, abbreviations: [1] }],
  ['elisions', { ...welsh, elisions: {} }],
  ['stem', { ...welsh, stem: 'porter' }],
])('names a bad %s', (field, definition) => {
  expect(() => defineLanguage(definition)).toThrow(
    expect.objectContaining({ code: 'INVALID_OPTION', message: expect.stringContaining(`"${field}"`) }),
  );
});

it('answers as a Set does, however often a list is asked and after a word is added', () => {
  const word = fc.string({ unit: fc.constantFrom('a', 'b', 'é', '中'), maxLength: 5 });
  const property = fc.property(fc.array(word), fc.array(word, { minLength: 30 }), (listed, asked) => {
    const { stopwords } = defineLanguage({ ...welsh, stopwords: listed });
    const plain = new Set(stopwords);
    const answers = (set) => [...asked, ...listed, undefined, null, 1].map((one) => set.has(one));
    expect(answers(stopwords)).toEqual(answers(plain));
    expect(answers(stopwords.add(asked[0]))).toEqual(answers(plain.add(asked[0])));
  });
  fc.assert(property, { seed: 1 });
});
