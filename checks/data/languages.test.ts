import { detectLanguage } from '@keygist/all';
import { readCorpus } from '@keygist/corpora';
import { languages } from '@keygist/languages/all';
import { sentences } from '@keygist/tokenizer';
import { beforeAll, describe, expect, test } from 'vitest';
import { keygist } from '../reports/command.js';
import { cliticRates, detectionRates, thaiSentenceAccuracy } from '../reports/languages.js';

const flat = (text) => text.toLowerCase().replace(/\s+/g, ' ');
const cases = readCorpus('cases/languages.jsonl');

test.each(cases.filter(({ job }) => job === 'sentences'))('$id', ({ text, language, expect: expected }) => {
  const found = sentences(text, { language: languages.get(language) });
  expect(found.map((sentence) => flat(sentence.text))).toEqual(expected.sentences.map(flat));
});

describe('keywords through the command', () => {
  const own = cases.filter(({ job }) => job === 'keywords');
  let rows;
  beforeAll(() => {
    const input = own.map(({ id, text, language }) => JSON.stringify({ id, text, language })).join('\n');
    const output = keygist(['keywords', '--top', '10', '--input-format', 'jsonl', '--format', 'jsonl'], input);
    rows = output
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  });

  test.each(own)('$id', ({ id, expect: expected }) => {
    const { include = [], exclude = [], includeContaining = [], excludeContaining = [], atMostOneOf = [] } = expected;
    const found = rows.find((row) => row.id === id).keywords.map(({ text }) => flat(text));
    const isListed = (phrase) => found.includes(flat(phrase));
    const isContained = (part) => found.some((text) => text.includes(flat(part)));
    expect(include.filter(isListed)).toEqual(include);
    expect(includeContaining.filter(isContained)).toEqual(includeContaining);
    expect([...exclude.filter(isListed), ...excludeContaining.filter(isContained)]).toEqual([]);
    for (const variants of atMostOneOf) expect(variants.filter(isListed).length).toBeLessThanOrEqual(1);
  });
});

test('detects the language of single sentences', () => {
  const rates = [...detectionRates()];
  expect(rates.reduce((sum, [, rate]) => sum + rate, 0) / rates.length).toBeGreaterThan(0.98);
  expect(rates.filter(([, rate]) => rate < 0.95)).toEqual([]);
});

test('takes English sentences and bare terms for English', () => {
  const spoken = readCorpus('tagging/ewt-test').flatMap((record) => record.sentences.map(({ text }) => text));
  const terms = readCorpus('keyphrases/inspec-test').map(({ keyphrases }) => keyphrases.join('; '));
  for (const texts of [spoken, terms])
    expect(texts.filter((text) => detectLanguage(text) !== 'en').length / texts.length).toBeLessThan(0.005);
});

test.each([
  ['ar', 0.8],
  ['he', 0.8],
  ['ko', 0.9],
  ['tr', 0.95],
])('takes clitics off words in %s, and seldom more', (code, least) => {
  const { freed, maimed } = cliticRates(code);
  expect(freed).toBeGreaterThan(least);
  expect(maimed).toBeLessThan(0.02);
});

test('ends Thai sentences where the treebank does, more often than not', () => {
  const { precision, recall } = thaiSentenceAccuracy();
  expect(precision).toBeGreaterThan(0.7);
  expect(recall).toBeGreaterThan(0.45);
});
