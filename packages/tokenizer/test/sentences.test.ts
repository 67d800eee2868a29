import { languages } from '@keygist/languages/all';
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
  ['emoji after a mark', ['We won! 🏆🏆', 'The crowd sang. 👍🏽', 'It rained. :-(', 'We left.']],
  ['an emoji as the mark', ['The shop is open 🎉', 'Come and see us 👩‍🍳', 'We bake daily.']],
  ['an emoji as a word', ['I ❤️ Lisbon and its trams.', 'We flew to 🇵🇹 Portugal 😀 last year.', 'Acme™ Tools paid.']],
  ['inline code', ['Put `#![no_std]` or `Ok(x)?. Next` on top.', 'Call ``a. B`` then.']],
  ['code without its backticks', ['Put #![forbid(unsafe)] on top.', 'Call vec![Cell] if a != B.', 'It is !Send.']],
  ['backticks as quotes', ["He said ``Go.''", "She said ``No.''", 'It`s late.', 'Don`t wait.']],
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

test.each([
  ['pl', 'a short word that opens a bracket', ['To jest chmura (ang. Cloud) nad miastem.', 'Pada.']],
  ['de', 'spaced abbreviations', ['Obst, z. B. Äpfel, ist i. d. R. Mangelware.', 'Z. B. Birnen fehlen u. a. Kindern.']],
  [
    'de',
    'an article of law and a loanword',
    ['Nach Art. 5 ist die Haut (lat. Cutis) geschützt.', 'Das ist ihre Art.', 'Sie heilt.'],
  ],
  ['de', 'a closing one', ['Rom brannte 64 n. Chr.', 'Die Stadt wuchs dennoch.']],
  ['de', 'long ordinals', ['Zum 250. Todestag kam der 1000. Gast.', 'Der Preis stieg auf 125.', 'Käufer blieben aus.']],
  ['de', 'Roman ordinals', ['Nach dem II. Weltkrieg kam er heim.', 'Es war 1946.', 'Brot war knapp.']],
  ['cs', 'a spaced date', ['Most otevřeli 3. 5. 2020 ráno.', 'Pršelo.']],
  ['ru', 'spaced abbreviations', ['Это столица, т. е. Москва.', 'Там есть парки, музеи и т. д.', 'Мы уехали.']],
  ['hi', 'a bar', ['पुल नया है |', 'नदी गहरी है ||', 'नाव छोटी है|']],
  ['hy', 'a colon', ['Գնացքը մեկնում է 12:30-ին:', 'Ինչո՞ւ ես ուշանում:', 'Արի:']],
  [
    'th',
    'spaces',
    [
      'โรงเรียนของเราสร้างขึ้นเมื่อ พ.ศ. 2510 โดยชาวบ้านในหมู่บ้านช่วยกันออกเงิน และช่วยกันลงแรงจนเสร็จภายในปีเดียว',
      'นักเรียนทุกคนปลูกผักไว้หลังอาคารเรียน เช่น ผักบุ้ง คะน้า กะเพรา',
    ],
  ],
  [
    'th',
    'a condition and its clause',
    ['หากฝนตกหนักติดต่อกันหลายวันในพื้นที่ต้นน้ำ ชุมชนริมแม่น้ำต้องเตรียมขนของขึ้นที่สูงทันที', 'เจ้าหน้าที่จะแจ้งเตือนผ่านหอกระจายข่าวของหมู่บ้านทุกเช้า'],
  ],
])('splits %s around %s', (code, _, expected) => {
  expect(texts(expected.join(' '), { language: languages.get(code) })).toEqual(expected);
});

test.each([
  [['我读了《你好！明天》这本书。', '他看了〈谁在那里？〉和《走吧！》。', '真好！']],
  [['彼は「もう帰る。」と言った。', '映画『走れ！』を見た。']],
])('ends no sentence inside a title or a quotation that it goes on from: %j', (expected) => {
  expect(texts(expected.join(''))).toEqual(expected);
});
