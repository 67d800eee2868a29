import { detectLanguage } from '@keygist/all';
import { readCorpus } from '@keygist/corpora';
import { beforeAll, describe, expect, test } from 'vitest';
import { trainOnInspec } from '../reports/command.js';
import { defaultF1, storyNameShare, topTens } from '../reports/default-scores.js';

test.each([
  ['inspec', 0.435],
  ['semeval2017', 0.395],
  ['semeval2010', 0.28],
  ['kpcrowd', 0.18],
  ['kdd', 0.21],
  ['papyrus-en', 0.29],
  ['stackexchange', 0.16],
  ['papyrus-fr', 0.26],
  ['termith-fr', 0.2],
  ['wikinews-fr', 0.39],
  ['broadcast-pt', 0.35],
  ['csl-zh', 0.26],
  ['news-ru', 0.22],
])('the default holds its F1@10 on %s-test', (set, floor) => {
  expect(defaultF1(set)).toBeGreaterThan(floor);
});

test("a story's top ten hold the name that its summaries use most", () => {
  expect(storyNameShare()).toBeGreaterThan(0.85);
});

test.each([
  ['keyphrases/wikinews-fr-test', 'fr'],
  ['keyphrases/broadcast-pt-test', 'pt'],
  ['summaries/basse-es-test', 'es'],
  ['keyphrases/inspec-test', 'en'],
  ['keyphrases/semeval2010-test', 'en'],
])('every document of %s is detected as %s', (set, language) => {
  expect(new Set(readCorpus(set).map((record) => detectLanguage(record)))).toEqual(new Set([language]));
});

test("a model trained on inspec-train passes the ensemble paper's F at its own cut-off", () => {
  expect(trainOnInspec().scores.f).toBeGreaterThan(0.498);
});

const flat = (text) => text.toLowerCase().replace(/\s+/g, ' ');

describe.each(['cases.jsonl', 'cases/meaning.jsonl', 'cases/talk.jsonl'])('%s', (file) => {
  const cases = readCorpus(file).filter(({ job }) => job === 'keywords');
  let results;
  beforeAll(() => {
    results = topTens(cases);
  }, 120_000);

  test.each(cases.map((entry, at) => ({ ...entry, at })))('$id', ({ at, expect: expected }) => {
    const found = results[at].map(flat);
    const { include = [], exclude = [], includeContaining = [], excludeContaining = [], atMostOneOf = [] } = expected;
    const isContained = (part) => found.some((phrase) => phrase.includes(flat(part)));
    expect(found).toEqual(expect.arrayContaining(include.map(flat)));
    expect(exclude.filter((phrase) => found.includes(flat(phrase)))).toEqual([]);
    expect(includeContaining.filter(isContained)).toEqual(includeContaining);
    expect(excludeContaining.filter(isContained)).toEqual([]);
    for (const variants of atMostOneOf)
      expect(found.filter((phrase) => variants.map(flat).includes(phrase)).length).toBeLessThan(2);
    if (expected.count !== undefined) expect(found).toHaveLength(expected.count);
  });
});
