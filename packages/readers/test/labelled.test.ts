import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readLabelled } from '../src/index.js';
import { folderOf, streamOf } from './fixtures.js';

it('reads the labels of JSONL records', async () => {
  const record = {
    id: 1,
    text: 'a',
    language: 'fr',
    keyphrases: ['b'],
    authorKeyphrases: ['c'],
    stemmed: true,
    summaries: ['d'],
  };
  expect(await readLabelled(streamOf(JSON.stringify(record)), 'summaries')).toEqual([{ ...record, place: 'stdin:1' }]);
});

it('undoes the wrapping of an Inspec folder', async () => {
  const folder = folderOf({
    '7.abstr': 'A title on\n\ttwo lines\r\nThe abstract is\n\twrapped too\r\n',
    '7.uncontr': 'tidal\n\tpower; grids;\n\tturbines\r\n',
    '7.contr': 'energy\r\n',
  });
  expect(await readLabelled(folder, 'keyphrases')).toEqual([
    {
      id: '7',
      place: join(folder, '7.abstr'),
      title: 'A title on two lines',
      text: 'The abstract is wrapped too',
      keyphrases: ['tidal power', 'grids', 'turbines'],
    },
  ]);
});

it('names the missing half of an Inspec record', async () => {
  await expect(readLabelled(folderOf({ '7.abstr': 'T\r\nA' }), 'keyphrases')).rejects.toThrow(
    '7.uncontr: no such file',
  );
});

it.each([
  ['{"text":"a","keyphrases":[]}\n{"text"', 'set.jsonl:2: not valid JSON'],
  ['{"text":"a","summaries":["b"]}', 'set.jsonl:1: no "keyphrases"'],
  ['{"text":"a","keyphrases":"b; c"}', 'set.jsonl:1: "keyphrases" must be a JSON list of strings'],
  ['{"text":"a","keyphrases":[],"stemmed":"no"}', 'set.jsonl:1: "stemmed" must be true or false'],
  ['\n', 'set.jsonl: there are no records'],
])('refuses %j with its place', async (content, message) => {
  await expect(readLabelled(streamOf(content), 'keyphrases', { name: 'set.jsonl' })).rejects.toThrow(message);
});
