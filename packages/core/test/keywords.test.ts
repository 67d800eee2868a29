import { chinese } from '@keygist/languages/zh';
import { expect, test } from 'vitest';
import { analyze } from '../src/index.js';
import { found, frequency } from './frequency.js';

test('gives spans in the title and in the text', () => {
  expect(frequency({ title: 'On tides', text: 'The tides.' })).toEqual([
    {
      text: 'tides',
      score: 2,
      spans: [
        { field: 'title', start: 3, end: 8 },
        { field: 'text', start: 4, end: 9 },
      ],
    },
  ]);
});

test('merges case and plural, and shows the commonest spelling', () => {
  expect(found('Sea walls, the SEA WALL, a sea wall and the sea wall')).toEqual(['sea wall']);
});

test("breaks a tie between spellings against a sentence's opening capital", () => {
  expect(found('Granite is here, and there is granite.')).toEqual(['granite']);
});

test('keeps the earlier phrase when scores tie', () => {
  expect(found('zinc, tin, lead, gold', { top: 2 })).toEqual(['zinc', 'tin']);
});

test('joins no phrase across a sentence, a title, a list item or markup', () => {
  expect(found({ title: 'Red', text: 'blue\n- green\n- grey <td>pink</td> cyan. Teal' })).toHaveLength(7);
});

test.each([
  ['the US is', 'US'],
  ['in the IT budget', 'IT budget'],
  ['of vitamin A and', 'vitamin A'],
  ['after World War I.', 'World War I'],
  ['with Brian May on', 'Brian May'],
])('reads the capitals in %j as a name', (text, name) => {
  expect(found(text)).toEqual([name]);
});

test('does not read shouting or emphasis as names', () => {
  expect(found('IT IS UP TO US. It is NOT so.')).toEqual([]);
});

test("keeps a name's possessive inside a phrase, and drops an owner's", () => {
  expect(found('Bayes’ rule')).toEqual(['Bayes’ rule']);
  expect(found("Ohm's law")).toEqual(["Ohm's law"]);
  expect(frequency("the miller's daughter")[0]).toMatchObject({ text: 'miller', spans: [{ start: 4, end: 10 }] });
});

test.each([
  ['the low-\ncost and the low-cost', 'low-cost'],
  ['the har-\nbour', 'harbour'],
  ['the anti-\nRoman', 'anti-Roman'],
  ['the up-to-\ndate', 'up-to-date'],
  ['the net-\nwork, the net, the work and the network', 'network'],
])('decides from the document whether the line-end hyphen in %j stays', (text, word) => {
  expect(found(text)[0]).toBe(word);
});

test('adds no spaces to a script written without them', () => {
  expect(found('大学图书馆', { language: chinese })).toEqual(['大学图书馆']);
  expect(found('大学 图书馆', { language: chinese })).toEqual(['大学', '图书馆']);
});

test('cuts a run with no punctuation or stop word into pieces', () => {
  expect(found('word '.repeat(1000))).toEqual([Array(10).fill('word').join(' ')]);
});

test('gives the same keywords before and after the word cache is replaced', () => {
  const before = frequency('Sea walls and a sea wall.');
  expect(frequency(Array.from({ length: 110_000 }, (_, at) => `w${at}`).join(', '), { top: 1 })[0].text).toBe('w0');
  expect(frequency('Sea walls and a sea wall.')).toEqual(before);
});

test('takes an abbreviation in small letters for a function word, and one with a capital for part of a name', () => {
  const { words, content } = analyze('It lies approx. two miles from St. Ives.');
  expect(words.filter((_, token) => content[token]).map(({ text }) => text)).toEqual(['lies', 'miles', 'St.', 'Ives']);
});
