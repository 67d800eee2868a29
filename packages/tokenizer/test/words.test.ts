import { french } from '@keygist/languages/fr';
import { describe, expect, test } from 'vitest';
import { words } from '../src/index.js';

const texts = (text, options?) => words(text, options).map((word) => word.text);

describe('keeps whole what people write as one word', () => {
  const whole = `C++ C# F# C++17 .NET ASP.NET Node.js R&D AT&T H5N1 COVID-19 3D CO₂ off-grid state-of-the-art Parkinson's
    O’Brien doesn't I/O TCP/IP km/h snake_case Na+ U.S. Ph.D. 3.14 1,000 Bose–Einstein Amazon.com jalapeño पानी`;
  test.each(whole.split(/\s+/))('%s', (word) => {
    expect(texts(`about ${word} here`)).toEqual(['about', word, 'here']);
    expect(texts(`(${word}),`)).toEqual([word]);
  });
});

test.each([
  ['input/output', 'input output'],
  ['C/C++', 'C C++'],
  ['rowing--or so', 'rowing or so'],
  ['rowing—sculling', 'rowing sculling'],
  ['rowing–or so', 'rowing or so'],
  ['x+y', 'x y'],
  ["'quoted' players'", 'quoted players'],
  ['fire🔥works', 'fire works'],
])('cuts %j apart', (text, expected) => {
  expect(texts(text).join(' ')).toBe(expected);
});

test.each([
  'https://example.org/a-b/c.html?q=1&r=2',
  'www.example.org',
  'example.org/maps',
  'example.com',
  'first.last+tag@example.org',
  '@someone',
  '/usr/local/bin',
  './notes.md',
  'C:\\Users\\notes',
  'doi:10.1000/xyz',
  '<span class="big red">',
  '</p>',
  '<!-- hidden note -->',
  '<script>let hidden = 1;</script>',
  '&hellip;',
  '&nbsp;',
  '**',
  '\u001b[31m',
  'a'.repeat(200),
])('leaves out %j', (junk) => {
  expect(texts(`before ${junk} after`)).toEqual(['before', 'after']);
});

test("keeps a link's text and drops its target", () => {
  expect(texts('see [tide tables](tides_(2020).md "All tides") now')).toEqual(['see', 'tide', 'tables', 'now']);
});

test("keeps the apostrophe of a name's possessive, but not a closing quote", () => {
  expect(texts("Bayes' rule")).toEqual(["Bayes'", 'rule']);
  expect(texts("the 'Two Towers' film")).toEqual(['the', 'Two', 'Towers', 'film']);
});

test('does not take a comparison for a tag', () => {
  expect(texts('if a<b and c>d')).toEqual(['if', 'a', 'b', 'and', 'c', 'd']);
});

test.each([
  ['naviga\u00adtion', 'navigation'],
  ['naviga\u200btion', 'navigation'],
  ['naviga-\ntion', 'navigation'],
  ['naviga- \r\n  tion', 'navigation'],
  ['naviga\u00ad\ntion', 'navigation'],
  ['eﬃcient', 'efficient'],
  ['cafe\u0301', 'café'],
  ['caf&eacute;', 'café'],
  ['&Eacute;cole', 'École'],
  ['R&amp;D', 'R&D'],
  ['Ohm&#39;s', "Ohm's"],
  ['ＡＢＣ', 'ABC'],
  ['off\u2011grid', 'off-grid'],
])('mends %j, with offsets into the original', (written, text) => {
  expect(words(`\ufeffa ${written} b`)[1]).toEqual({ text, start: 3, end: 3 + written.length });
});

test('parts an elided word from the next', () => {
  expect(texts("L'économie d’abord, aujourd'hui", { language: french })).toEqual([
    "L'",
    'économie',
    'd’',
    'abord',
    "aujourd'hui",
  ]);
});

test('cuts a script without spaces into words, however long the run', () => {
  expect(texts('大学图书馆'.repeat(150))).toEqual(Array(150).fill(texts('大学图书馆')).flat());
  expect(texts('大学图书馆').length).toBeGreaterThan(1);
});
