import { french } from '@keygist/languages/fr';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mend, sentences, tokenize } from '../src/index.js';

const PIECES = [
  ...`a B l word Word The Dr e.g U.S 7 12 . . ? ! , : ; - -- – ' ’ " “ ” ( ) [ ] < > / \\ & + # @ _ * | ~ = \` www. http://
  .com <p> <b <!-- --> <script> &amp; &#x1F600; &#0; &#55296; &nbsp; ]( ﬁ é 水 。 ก 😀 𠮷 ²`.split(/\s+/),
  ...[
    ' ',
    ' ',
    ' ',
    '\n',
    '\n\n',
    '\r\n',
    '\t',
    '\u00ad',
    '\u200d',
    '\u0301',
    '\ufeff',
    '\ud83d',
    '\udc00',
    '\0',
    '\u001b[',
  ],
];
const soup = (maxLength) =>
  fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength, size: 'max' }).map((all) => all.join(''));

function isAscending(values, strictly) {
  return values.every((value, at) => at === 0 || value > values[at - 1] || (!strictly && value === values[at - 1]));
}

test('gives ordered, non-empty tokens and sentences that cover them, for any text', () => {
  const texts = fc.oneof(soup(40), fc.string({ unit: 'binary' }));
  const property = fc.property(texts, fc.constantFrom(undefined, french), (text, language) => {
    const { starts, ends, sentenceStarts } = tokenize(text, { language });
    const edges = [0, ...[...starts].flatMap((start, token) => [start, ends[token]]), text.length];
    expect(isAscending(edges, false) && starts.every((start, token) => start < ends[token])).toBe(true);
    expect(isAscending(sentenceStarts, true)).toBe(true);
    expect([sentenceStarts[0], sentenceStarts.at(-1)]).toEqual([0, starts.length]);
    starts.forEach((start, token) => mend(text.slice(start, ends[token])));
  });
  fc.assert(property, { seed: 7, numRuns: 3000 });
});

test('loses no plain word, wherever lines and sentences break', () => {
  const words = fc.array(
    fc.tuple(fc.stringMatching(/^[A-Z]?[b-h]{2,8}$/), fc.constantFrom(' ', '. ', ', ', '\n', '\n\n', '! ')),
  );
  const property = fc.property(words, (pairs) => {
    const kept = sentences(pairs.flat().join('')).flatMap(({ text }) => text.match(/\w+/g) ?? []);
    expect(kept).toEqual(pairs.map(([word]) => word));
  });
  fc.assert(property, { seed: 7 });
});

// Long enough that work which grew with the square of the length would never finish.
test.each([
  'From: a@example.org\n',
  'Hi,\n\nPrivacy\n\n',
  '> Jo wrote:\n\n',
  'Ann: we? <a\nBo: yes\n',
  'ANN\nWe?\nBO\nI?\n',
  '10:15\n',
])('gets through the lines %j repeated at length', (unit) => {
  const text = `${unit.repeat(300_000 / unit.length)}\n\nThe end`;
  expect(tokenize(text).ends.at(-1)).toBe(text.length);
});

test('gets through any short pattern repeated at length', () => {
  const property = fc.property(soup(3), (unit) => {
    const text = `${unit.repeat(300_000 / unit.length)}\n\nThe end`;
    expect(tokenize(text).ends.at(-1)).toBe(text.length);
  });
  fc.assert(property, { seed: 7, numRuns: 40 });
});
