import { german } from '@keygist/languages/de';
import { expect, test } from 'vitest';
import { sentences } from '../src/index.js';

const texts = (text, options?) => sentences(text, options).map((sentence) => sentence.text);

test.each([
  ['titles', ['Prof. Adler met Mr. Birch.', 'They talked.']],
  ['Latin abbreviations', ['Take fruit, e.g. Spanish oranges.', 'Eat it.']],
  ['an abbreviation that ends the sentence', ['We sell nails, screws, etc.', 'The shop is open.']],
  ['a dotted acronym', ['She joined the U.S. Navy in the U.K.', 'It was May.']],
  ['initials', ['The map by J. K. Alder is old.', 'It is torn.']],
  ['a letter as a label', ['Carrots hold vitamin A.', 'Lemons do not.']],
  ['references to pages', ['See Fig. 2 on p. 14 of No. 5.', 'It is clear.']],
  ['a word that spells an abbreviation', ['The answer was no.', 'Nobody minded.']],
  ['an abbreviation inside quotes', ["She said 'no.'", 'They moved to the "U.S."', 'It was May.']],
  ['decimals', ['It rose by 2.5 percent.', '3 firms left.']],
  ['closing quotes and brackets', ['He said, "Go home."', '(We went.)', '“Why?” she asked.', '"Now!" Ada said.']],
  ['citation marks', ['The dam broke.[1][2]', 'It was rebuilt. [citation needed]', 'It holds.¹', 'Cars cross it.']],
  ['footnote numbers', ['The drug was tested.12', 'It failed.']],
  ['an ellipsis', ['Well... maybe not...', 'Who knows?!', 'Not I.']],
  ['names that start small', ['Sales fell.', 'eBay left.']],
  ['text without capitals', ['the bus was late.', 'we walked.']],
  ['an address', ['Write to help@example.org.', 'Or see https://example.org/help.', 'Thanks.']],
  ['other scripts', ['Где мост?', 'यह पुल है।', 'أين الجسر؟', 'Here.']],
])('splits around %s', (_, expected) => {
  expect(texts(expected.join(' '))).toEqual(expected);
});

test('splits where the space is missing', () => {
  expect(texts('The fog lifted.Ships left port.I stayed.')).toEqual([
    'The fog lifted.',
    'Ships left port.',
    'I stayed.',
  ]);
  expect(texts('桥很长。“真的吗？”他问。')).toEqual(['桥很长。', '“真的吗？”', '他问。']);
});

test.each(['\n', '\r\n', '\r'])('joins lines wrapped with %j', (end) => {
  const first = [
    'The survey ship left the harbour and passed',
    'Iceland before the first storm of the year',
    'struck.',
  ].join(end);
  expect(texts(`${first} All were safe.`)).toEqual([first, 'All were safe.']);
});

test.each([
  ['a blank line', 'Tools\n\nBring a saw\n\nBring a file'],
  ['Markdown marks', '## Tools\n* Bring a saw\n* Bring a file'],
  ['an underline and numbers', 'Tools\n=====\n1. Bring a saw\n2. Bring a file'],
  ['bullets', 'Tools\n• Bring a saw\n• Bring a file'],
  ['bare short lines', 'Tools\nBring a saw\nBring a file'],
  ['HTML', '<h2>Tools</h2><ul><li>Bring a saw</li><li>Bring a file</li></ul>'],
])('lets headings and items stand alone, given %s', (_, text) => {
  expect(texts(text)).toEqual(['Tools', 'Bring a saw', 'Bring a file']);
});

test('parts a heading from the long line below it', () => {
  const line = 'Crews worked through the night to clear the pass before the morning traffic.';
  expect(texts(`Snow closes mountain road\n${line}`)).toEqual(['Snow closes mountain road', line]);
});

test('reads an ordinal where the language writes one with a full stop', () => {
  expect(texts('Sie kam am 3. Oktober an. Es regnete.', { language: german })).toHaveLength(2);
});
