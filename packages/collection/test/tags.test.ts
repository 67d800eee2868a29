import { analyze } from '@keygist/core';
import { rake } from '@keygist/rake';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { chooseTags } from '../src/index.js';
import { textsOf } from './texts.js';

const tagsOf = (text: string, list: string[], options = {}) =>
  chooseTags(analyze(text), list, rake, { top: 10, ...options });

it.each([
  ['Two tide gates broke.', 'Tide Gate'],
  ['The tide gate broke.', 'tide-gates'],
  ['A tide-gate broke.', 'tide_gate'],
  ['We load the data sets.', 'dataset'],
  ['We use WebAssembly.', 'Web Assembly'],
  ["The ferry's engine failed.", 'Ferries'],
  ['Read the code of conduct first.', 'Code of Conduct'],
  ['It is written in C++ now.', 'C++'],
  ['The ferries are late.', '#ferry'],
  ['Late again #ferry', 'ferry'],
  ['Ask the IT desk.', 'IT'],
  ['The old harbour tide gate repairs are done.', 'tide gate'],
])('finds in %j the tag %j', (text, tag) => {
  expect(textsOf(tagsOf(text, [tag, 'weather']))).toEqual([tag]);
});

it.each([
  ['We think it works.', 'IT'],
  ['We were not able to.', 'notable'],
  ['We saw the tide. Gates were shut.', 'tide gate'],
  ['It is written in C++ now.', 'C#'],
  ['It is written in C# now.', 'C'],
  ['The party began.', 'art'],
])('does not find in %j the tag %j', (text, tag) => {
  expect(tagsOf(text, [tag])).toEqual([]);
});

it('takes the longer of two tags, and gives every mention', () => {
  const tags = tagsOf('New York is big. I left new-york.', ['York', 'New York']);
  expect(tags).toMatchObject([
    {
      text: 'New York',
      spans: [
        { start: 0, end: 8 },
        { start: 24, end: 32 },
      ],
    },
  ]);
});

it('puts first the tag that the text is about, and follows the common options', () => {
  const text = 'In the rain, grey seals came. The grey seals rest on the bar, and grey seals feed.';
  expect(textsOf(tagsOf(text, ['rain', 'Grey seal']))).toEqual(['Grey seal', 'rain']);
  expect(textsOf(tagsOf(text, ['rain', 'Grey seal'], { maxWords: 1 }))).toEqual(['rain']);
});

it('gives only tags of the list, each once', () => {
  const phrase = fc
    .array(fc.constantFrom('gate', 'Gates', 'tide', 'the', '-', ',', '', "'s", '7'))
    .map((words) => words.join(' '));
  const property = fc.property(phrase, fc.array(phrase), (text, list) => {
    const found = textsOf(tagsOf(text, list));
    expect(list.map((tag) => tag.trim())).toEqual(expect.arrayContaining(found));
    expect(new Set(found).size).toBe(found.length);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
