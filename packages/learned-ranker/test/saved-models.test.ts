import { readFileSync } from 'node:fs';
import { english } from '@keygist/languages/en';
import { french } from '@keygist/languages/fr';
import { chinese } from '@keygist/languages/zh';
import { frenchTagger } from '@keygist/taggers/fr';
import { describe, expect, test } from 'vitest';
import { learned, parseModel, serializeModel, trainRanker } from '../src/index.js';
import { RECORDS, UNSEEN, WORKSHOPS } from './training-records.js';

const sortKeys = (text) =>
  JSON.stringify(
    JSON.parse(text),
    (_, value) => (value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value),
    2,
  );

// These were trained on the workshop records when their format was current. They stand for users' files, so never write them again.
describe.each([
  ['version-1.json', english],
  ['version-1-fr.json', french],
  ['version-1-zh.json', chinese],
  ['version-2.json', english],
  ['version-2-fr.json', french, frenchTagger],
  ['version-3.json', english],
])('%s', (name, language, tagger) => {
  const file = readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
  const { unseen } = WORKSHOPS[language.code];
  const firstKeywords = (model) => unseen.map(({ text }) => learned(text, { model, language, tagger })[0].text);
  const labels = unseen.map(({ keyphrases }) => keyphrases[0]);

  test('still finds the label of texts that it has not seen', () => {
    expect(firstKeywords(parseModel(file))).toEqual(labels);
  });

  test('works as plain JSON, and after it is saved again', () => {
    expect(firstKeywords(JSON.parse(file))).toEqual(labels);
    expect(parseModel(serializeModel(JSON.parse(file)))).toEqual(parseModel(file));
  });

  test('opens with its keys sorted, and not with a number changed', () => {
    expect(parseModel(sortKeys(file))).toEqual(parseModel(file));
    expect(() => parseModel(JSON.stringify({ ...JSON.parse(file), cutoff: 0.9 }))).toThrow(/damaged/);
  });
});

test.each([
  ['version-2.json', { weights: 'QQQ' }],
  ['version-2.json', { commonness: 7 }],
  ['version-3.json', { labels: undefined }],
  ['version-3.json', { labels: '~#' }],
])('%s as plain JSON is refused with %j', (name, change) => {
  const model = JSON.parse(readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8'));
  expect(() => learned(UNSEEN, { model: { ...model, ...change } })).toThrow(/damaged/);
});

test('a model trained without a tagger ignores one', () => {
  const model = parseModel(readFileSync(new URL('fixtures/version-1-fr.json', import.meta.url), 'utf8'));
  const tagger = { name: 'none', language: 'fr', tag: ({ length }) => new Uint8Array(length) };
  const [{ text }] = WORKSHOPS.fr.unseen;
  expect(learned(text, { model, language: french, tagger })).toEqual(learned(text, { model, language: french }));
});

describe('a new model', () => {
  const model = trainRanker(RECORDS);

  test('opens with its keys sorted', () => {
    expect(parseModel(sortKeys(serializeModel(model)))).toEqual(model);
  });

  test('may list its cues in any order, and need not use them all', () => {
    expect(learned(UNSEEN, { model: { ...model, cues: model.cues.toReversed() } })).toEqual(learned(UNSEEN, { model }));
    expect(learned(UNSEEN, { model: { ...model, cues: model.cues.slice(1) } })[0].text).toBe('hammer');
  });
});
