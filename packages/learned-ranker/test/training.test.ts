import { french } from '@keygist/languages/fr';
import { describe, expect, test } from 'vitest';
import { learned, parseModel, serializeModel, trainRanker } from '../src/index.js';
import { RECORDS, UNSEEN, WORKSHOPS } from './training-records.js';

const model = trainRanker(RECORDS);
const file = serializeModel(model);
const failure = (code, message = /./) => expect.objectContaining({ code, message: expect.stringMatching(message) });

test("learns the caller's idea of a keyphrase", () => {
  const { text } = WORKSHOPS.en.unseen.find(({ text }) => /market.*shovel/.test(text));
  expect(learned(text)[0].text).toBe('market');
  expect(learned(text, { model })[0].text).toBe('shovel');
});

test('remembers a label that stood in no training text', () => {
  const tools = [
    'chisel',
    'mallet',
    'lathe',
    'anvil',
    'spade',
    'trowel',
    'wrench',
    'clamp',
    'drill',
    'file',
    'plane',
    'vice',
  ];
  const others = ['apple', 'boat', 'cloud', 'door', 'engine', 'fence', 'goat', 'hill', 'island', 'jug', 'kite', 'lamp'];
  const list = (one, other) => `There is a ${one}, and there is a ${other}.`;
  const records = tools.flatMap((tool, at) => [
    { text: list(tool, others[at]), keyphrases: [tool] },
    { text: list(others[at], tool), keyphrases: [tool, 'hammer'] },
  ]);
  const trained = trainRanker(records);
  for (const text of [list('hammer', 'melon'), list('melon', 'hammer')]) {
    expect(learned(text, { model: trained })[0].text).toBe('hammer');
  }
});

test('gives the same model for the same seed, with progress that rises to 1', () => {
  const shares = [];
  expect(serializeModel(trainRanker(RECORDS, { onProgress: (share) => shares.push(share) }))).toBe(file);
  expect(shares).toEqual(shares.toSorted((one, other) => one - other));
  expect(shares.at(-1)).toBeCloseTo(1);
  expect(serializeModel(trainRanker(RECORDS, { seed: 2 }))).not.toBe(file);
});

describe('refuses', () => {
  const changed = (change) => JSON.stringify({ ...JSON.parse(file), ...change });

  test.each([
    ['another kind of file', '{"name":"x"}', /not a keygist model/],
    ['text', 'hello', /not a keygist model/],
    ['null', 'null', /not a keygist model/],
    ['a file cut short', file.slice(0, 500), /damaged/],
    ['a changed number', changed({ bias: 1 }), /damaged/],
    ['a missing part', changed({ forest: undefined }), /damaged/],
    ['a newer format', changed({ version: 4 }), /version 4.*Upgrade/],
    ['a newer cue', changed({ cues: ['mood'] }), /"mood".*Upgrade/],
    ['a newer feature', changed({ features: ['mood'] }), /"mood".*Upgrade/],
  ])('%s', (_, text, message) => {
    expect(() => parseModel(text)).toThrow(failure('INVALID_MODEL', message));
  });

  test('a model for another language or tagger', () => {
    const tagger = { name: 'mine', language: 'en', tag: ({ length }) => new Uint8Array(length) };
    expect(() => learned('le marteau', { model, language: french })).toThrow(
      failure('MODEL_MISMATCH', /"en", not "fr"/),
    );
    expect(() => learned(UNSEEN, { model, tagger })).toThrow(failure('MODEL_MISMATCH', /tagger "en"/));
  });

  test('to train without labels that stand in the text', () => {
    expect(() => trainRanker([])).toThrow(failure('TOO_LITTLE_DATA'));
    expect(() => trainRanker(RECORDS.map(({ text }) => ({ text, keyphrases: ['absent'] })))).toThrow(
      failure('TOO_LITTLE_DATA'),
    );
    expect(() => trainRanker([RECORDS[0], { text: 'x' }])).toThrow(failure('INVALID_INPUT', /Record 2/));
  });
});
