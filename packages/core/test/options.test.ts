import { french } from '@keygist/languages/fr';
import { describe, expect, test } from 'vitest';
import { analyze, defineExtractor, phrasesBetweenStopWords, scorePhrases, wholeNumber } from '../src/index.js';
import { MAX_DOCUMENT_LENGTH } from '../src/internal.js';
import { found, frequency } from './frequency.js';

const TEXT = 'oak, oak, oak, oak, oak, oak, elm, elm, ash, ash, red pine, yew';
const failure = (code, message = /./) => expect.objectContaining({ code, message: expect.stringMatching(message) });

describe('selection', () => {
  // The scores are 6, 2, 2, 1 and 1, over six distinct words.
  test.each([
    ['mean', ['oak']],
    ['median', ['oak', 'elm', 'ash']],
    ['third', ['oak', 'elm']],
    [2, ['oak', 'elm', 'ash']],
  ])('cuts at the threshold %s', (threshold, expected) => {
    expect(found(TEXT, { threshold })).toEqual(expected);
  });

  test('applies both top and a threshold when both are given', () => {
    expect(found(TEXT, { top: 2, threshold: 'median' })).toEqual(['oak', 'elm']);
    expect(found(TEXT, { top: 2, threshold: 'mean' })).toEqual(['oak']);
  });

  test('filters before it counts', () => {
    expect(found(TEXT, { top: 2, exclude: ['OAKS', 'pine'], maxWords: 1 })).toEqual(['elm', 'ash']);
    expect(found(TEXT, { top: 1, minWords: 2, exclude: ['pine'] })).toEqual(['red pine']);
  });

  test('pulls phrases near the focus forward, by stem', () => {
    const text = 'Rent, rent, rent. Bills. Taxes. The gardens and the roses.';
    expect(found(text, { focus: 'gardening', top: 2 })).toEqual(['gardens', 'roses']);
    expect(frequency(text, { focus: ['sailing'] })).toEqual(frequency(text));
  });

  test('marks down phrases that repeat the words of better ones', () => {
    const text = 'oak tree, oak tree, oak tree, oak leaf, oak leaf, river, river';
    expect(frequency(text, { diversity: 0.5 }).map(({ text, score }) => [text, score])).toEqual([
      ['oak tree', 3],
      ['river', 2],
      ['oak leaf', 1.5],
    ]);
  });
});

describe('stop words', () => {
  test.each([
    [['Mill'], ['the', 'and the rivers']],
    [{ add: ['river'] }, ['mill']],
    [{ remove: ['the'] }, ['the mill', 'the rivers']],
    [{ replace: new Set(['and']), add: ['the'] }, ['mill', 'rivers']],
  ])('are changed by %j', (stopwords, expected) => {
    expect(found('the mill and the rivers', { stopwords })).toEqual(expected);
  });

  test('follow a list that the caller has since changed', () => {
    const add = ['mill'];
    found('mill, river', { stopwords: { add } });
    add[0] = 'river';
    expect(found('mill, river', { stopwords: { add } })).toEqual(['mill']);
  });

  test('leave a shared Document as it was', () => {
    const document = analyze('mill, river');
    expect(found(document, { stopwords: ['mill'] })).toEqual(['river']);
    expect(found(document)).toEqual(['mill', 'river']);
  });

  test("come from the Document's language unless another is given", () => {
    expect(found(analyze('le moulin', { language: french }))).toEqual(['moulin']);
    expect(found(analyze('le moulin'), { language: french })).toEqual(['moulin']);
  });
});

describe('errors', () => {
  test.each([
    [{ top: 1.5 }, /"top" must be a whole number/],
    [{ topp: 3 }, /no option "topp".*"top", "threshold"/],
    [{ threshold: 'constructor' }, /one of mean, median/],
    [{ language: 'fr' }, /@keygist\/languages\/fr/],
    [{ stopwords: 'the' }, /array of strings/],
    [{ stopwords: { plus: [] } }, /replace, add, remove/],
    [{ minWords: 3, maxWords: 2 }, /minWords/],
    [{ diversity: NaN }, /from 0 to 1/],
    [{ language: french, tagger: { name: 'mine', language: 'en', tag() {} } }, /mine does not know French/],
    [10, /must be an object/],
  ])('name the remedy for %j', (options, message) => {
    expect(() => frequency('text', options)).toThrow(failure('INVALID_OPTION', message));
  });

  test.each([[undefined], [null], [42], [['text']], [{ title: 1, text: '' }]])('refuse the input %j', (input) => {
    expect(() => frequency(input)).toThrow(failure('INVALID_INPUT'));
  });

  test('refuse a document over the limit', () => {
    expect(() => frequency({ title: 'x', text: 'x'.repeat(MAX_DOCUMENT_LENGTH) })).toThrow(failure('INPUT_TOO_LARGE'));
  });
});

describe('defineExtractor', () => {
  const constant = defineExtractor({
    name: 'constant',
    threshold: 'mean',
    options: { value: { default: 1, ...wholeNumber(-1) } },
    score: (document, { value }) => scorePhrases(phrasesBetweenStopWords(document), () => value),
  });

  test("layers a call's options over those of with, over the defaults", () => {
    const five = constant.with({ value: 5 });
    const calls = [constant('oak'), five('oak'), five('oak', { value: 7 }), five('oak', { value: undefined })];
    expect(calls.map(([{ score }]) => score)).toEqual([1, 5, 7, 5]);
  });

  test('names an extractor that scores below zero', () => {
    expect(() => constant('oak', { value: -1 })).toThrow(failure('INVALID_EXTRACTOR', /constant/));
  });

  test('refuses a definition with no threshold', () => {
    expect(() => defineExtractor({ name: 'half', score() {} })).toThrow(failure('INVALID_EXTRACTOR', /threshold/));
  });
});
