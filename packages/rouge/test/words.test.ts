import { describe, expect, it } from 'vitest';
import { porterStem, rouge, rougeScorer, type RougeOptions } from '../src/index.js';

const recall = (candidate: string, reference: string, options?: RougeOptions) =>
  rouge(candidate, reference, options).rouge1.recall;

describe('the default preset', () => {
  it.each([
    ['Russian', 'Поезд пришёл', 'поезд ушёл утром', 1 / 3],
    ['Chinese, by character', '火车到了', '火车开了。', 3 / 4],
    ['Chinese beyond the basic plane', '𠮷田', '𠮷野家', 1 / 3],
    ['Japanese with Latin words', 'GPUを買う', 'GPUを売る', 2 / 4],
    ['Hindi, with its marks', 'किताब', 'किताब कातिब', 1 / 2],
    ['Korean', '기차가 왔다', '기차가 떠났다', 1 / 2],
    ['Arabic', 'وصل القطار', 'غادر القطار', 1 / 2],
    ['Thai, by word', 'ฉันดื่มน้ำ', 'ฉันดื่มนม', 2 / 3],
    ['accents, which tell words apart', 'año', 'ano año', 1 / 2],
    ['names of object properties', 'constructor', 'constructor __proto__', 1 / 2],
  ])('reads %s', (_, candidate, reference, expected) => {
    expect(recall(candidate, reference)).toBe(expected);
    expect(recall(candidate, reference, { stem: true, stemExceptions: {} })).toBe(expected);
  });

  it.each([
    ['decomposed accents', 'cre\u0300me', 'crème'],
    ['ligatures and full-width forms', 'ﬂoor ＧＰＵ', 'floor GPU'],
    ['a soft hyphen and a byte-order mark', '\ufeffhar\u00adbour', 'harbour'],
    ['a zero-width space', 'one\u200btwo', 'one two'],
    ['a trademark sign', 'Acme™', 'Acme'],
    ['emoji', 'fine ❤️', 'fine'],
    ['capitals of any alphabet', 'İZMİR STRASSE ΟΔΟΣ', 'izmir straße οδος'],
  ])('sees through %s', (_, candidate, reference) => {
    expect(rouge(candidate, reference).rouge1.f).toBe(1);
  });
});

describe.each(['google', 'perl'] as const)('the %s preset', (preset) => {
  it('keeps only runs of a-z and 0-9', () => {
    expect(recall('поезд', 'поезд', { preset })).toBe(0);
    expect(recall('CR me 42', 'crème-42', { preset })).toBe(1);
  });
});

describe.each(['default', 'google', 'perl'] as const)('text with no words, under the %s preset', (preset) => {
  const score = rougeScorer({ preset, metrics: ['rouge1', 'rougeL', 'rougeLsum', 'rougeW', 'rougeS', 'rougeSU4'] });

  it.each([
    ['', 'some words'],
    ['some words', ''],
    ['', ''],
    [' \n?!', ' \n?!'],
  ])('scores 0: %j against %j', (candidate, reference) => {
    expect(Object.values(score(candidate, reference))).toEqual(Array(6).fill({ precision: 0, recall: 0, f: 0 }));
  });
});

describe('stemming', () => {
  it('is off unless asked for', () => {
    expect(recall('sailing', 'sailed')).toBe(0);
    expect(recall('sailing', 'sailed', { stem: true })).toBe(1);
  });

  it('leaves words of three letters alone', () => expect(recall('gas', 'ga', { stem: true })).toBe(0));

  it("follows the preset's stemmer", () => {
    expect(recall('environmental', 'environment', { stem: true })).toBe(0);
    expect(recall('environmental', 'environment', { stem: true, preset: 'perl' })).toBe(1);
  });

  it('takes exceptions from an object or a Map, for that call only', () => {
    expect(recall('teeth', 'tooth', { stem: true, stemExceptions: { teeth: 'tooth' } })).toBe(1);
    expect(recall('teeth', 'tooth', { stem: true, stemExceptions: new Map([['teeth', 'tooth']]) })).toBe(1);
    expect(recall('teeth', 'tooth', { stem: true })).toBe(0);
  });

  it.each(
    Object.entries({
      caresses: 'caress',
      ponies: 'poni',
      agreed: 'agre',
      hopping: 'hop',
      filing: 'file',
      falling: 'fall',
      relational: 'relat',
      Generalizations: 'gener',
      adoption: 'adopt',
      controlling: 'control',
      dies: 'die',
      tied: 'tie',
      skies: 'sky',
      keys: 'key',
      using: 'use',
      hopefully: 'hope',
      geology: 'geolog',
      is: 'is',
      '': '',
    }),
  )('porterStem turns %j into %j', (word, stem) => expect(porterStem(word)).toBe(stem));
});

describe('stop words', () => {
  it('close up the gap that they leave', () => {
    expect(rouge('boats in port', 'boats at port', { stopwords: new Set(['in', 'at']) }).rouge2.f).toBe(1);
  });

  it('match whatever their case or composition', () => {
    expect(recall('port', 'où port', { stopwords: ['OU\u0300'] })).toBe(1);
  });

  it('match before stemming', () => {
    expect(recall('port', 'being port', { stopwords: ['being'], stem: true })).toBe(1);
  });

  it('match as a whole when they have several tokens', () => {
    expect(recall('sail', 'Don’t sail, Don', { stopwords: ["don't", ''] })).toBe(1 / 2);
    expect(recall('走', '我们走', { stopwords: ['我', '我们'] })).toBe(1);
  });

  it('match only single tokens under the perl preset', () => {
    expect(recall('sail', "don't sail", { stopwords: ["don't"], preset: 'perl' })).toBe(1 / 3);
  });
});

describe('a word limit', () => {
  it('cuts the candidate and the references', () => {
    expect(rouge('a b\nc x', 'a b c y z', { wordLimit: 3 }).rouge1.f).toBe(1);
  });

  it('counts words between spaces, stop words included', () => {
    expect(recall('x', 'the x-y z', { wordLimit: 2, stopwords: ['the'] })).toBe(1 / 2);
  });

  it('counts each Chinese character, but not the punctuation after it', () => {
    expect(recall('火', '火，车开了', { wordLimit: 2 })).toBe(1 / 2);
  });

  it('counts a Latin word between Chinese characters', () => {
    expect(recall('买', '买，GPU了吗', { wordLimit: 3 })).toBe(1 / 3);
  });

  it('counts a word of millions of letters as one', () => {
    expect(recall('да', `${'я'.repeat(6e6)} да нет`, { wordLimit: 2, stem: true })).toBe(1 / 2);
  });

  it('counts an indent as a word under the perl preset only', () => {
    expect(recall('a', '  a b c', { wordLimit: 2 })).toBe(1 / 2);
    expect(recall('a', '  a b c', { wordLimit: 2, preset: 'perl' })).toBe(1);
  });
});
