import { detectLanguage, keywords } from '@keygist/all';
import { readCorpus } from '@keygist/corpora';
import { expect, test } from 'vitest';
import { evaluate, keyphraseFile, trainOnInspec } from '../reports/command.js';

test.each([
  ['inspec', 0.445],
  ['semeval2017', 0.403],
  ['semeval2010', 0.274],
  ['kpcrowd', 0.184],
  ['kdd', 0.19],
  ['wikinews-fr', 0.365],
  ['broadcast-pt', 0.32],
])('the default holds its F1@10 on %s-test', (set, floor) => {
  expect(evaluate(keyphraseFile(`${set}-test`), ['learned']).learned.f1At[10]).toBeGreaterThan(floor);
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

test.each(readCorpus('cases.jsonl').filter(({ job }) => job === 'keywords'))('$id', ({ text, expect: expected }) => {
  const found = keywords(text, { top: 10 }).map((keyword) => flat(keyword.text));
  const { include = [], exclude = [], atMostOneOf = [], count } = expected;
  expect(found).toEqual(expect.arrayContaining(include.map(flat)));
  expect(exclude.filter((phrase) => found.includes(flat(phrase)))).toEqual([]);
  for (const variants of atMostOneOf)
    expect(found.filter((phrase) => variants.map(flat).includes(phrase)).length).toBeLessThan(2);
  if (count !== undefined) expect(found).toHaveLength(count);
});
