import { languages } from '@keygist/languages/all';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { found, frequency } from './frequency.js';

const inLanguage = (code) => ({ language: languages.get(code) });
const cutOut = (text, { spans }) => spans.map(({ start, end }) => text.slice(start, end));

test.each([
  ['ko', '박물관을, 박물관에서는, 박물관의', '박물관', ['박물관', '박물관', '박물관']],
  ['tr', "İzmir'e, İzmir’den, İzmir'deki", 'İzmir', ['İzmir', 'İzmir', 'İzmir']],
  ['he', 'במוזיאון, ולמוזיאון, והמוזיאון', 'מוזיאון', ['מוזיאון', 'מוזיאון', 'המוזיאון']],
  ['ar', 'والمتحف، بالمتحف، للمتحف', 'المتحف', ['المتحف', 'المتحف', 'متحف']],
])('takes clitics off the text and the spans in %s', (code, text, shown, places) => {
  const keywords = frequency(text, inLanguage(code));
  expect(keywords.map((keyword) => keyword.text)).toEqual([shown]);
  expect(cutOut(text, keywords[0])).toEqual(places);
});

test.each([
  ['ko', ['고양이', '전문가', '민주주의', '마을', '고속도로']],
  ['tr', ["Kur'an", "O'Brien"]],
  ['he', ['משפחה', 'לונדון', 'ברלין', 'ויטמין']],
  ['ar', ['وزير', 'لبنان', 'كاليفورنيا', 'برتقال']],
])('leaves whole the words of %s that only look as if they had a clitic', (code, words) => {
  expect(found(words.join(', '), inLanguage(code))).toEqual(words);
});

test('lets the document show where a word ends', () => {
  expect(found('멍멍이, 멍멍이가, 멍멍이를', inLanguage('ko'))).toEqual(['멍멍이']);
  expect(found('ברקוביץ, לברקוביץ', inLanguage('he'))).toEqual(['ברקוביץ']);
  expect(found('مختبر، بمختبر', inLanguage('ar'))).toEqual(['مختبر']);
});

test('runs no phrase across a clitic', () => {
  expect(found('시립 박물관은 전기 버스를', inLanguage('ko'))).toEqual(['시립 박물관', '전기 버스']);
});

test('cuts a span in the source, however that spells the word', () => {
  const loose = '박물관을'.normalize('NFD');
  expect(cutOut(loose, frequency(loose, inLanguage('ko'))[0])).toEqual(['박물관'.normalize('NFD')]);
  expect(cutOut('İzmir&#39;e', frequency('İzmir&#39;e', inLanguage('tr'))[0])).toEqual(['İzmir']);
});

test('shows only what stands at one of its spans, in any language with clitics', () => {
  const pieces = [
    '박',
    '물관',
    '을',
    '이',
    '가',
    'ו',
    'ב',
    'ה',
    'ספר',
    'و',
    'ال',
    'لل',
    'متحف',
    "'",
    'da',
    'Van',
    ' ',
    '-',
  ];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 20 }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(fc.constantFrom('ko', 'he', 'ar', 'tr'), texts, (code, text) => {
      for (const keyword of frequency(text, inLanguage(code)))
        expect(cutOut(text, keyword).map((place) => place.replace(/ +/g, ' '))).toContain(keyword.text);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ['ru', 'участка, участка, участком, участок', 'участок'],
  ['ru', 'картинок, картинкой, картинка', 'картинка'],
  ['pl', 'budynku, budynku, budynkiem, budynek', 'budynek'],
  ['de', 'Fahrpläne, Fahrplänen', 'Fahrpläne'],
  ['fr', 'jardins publics, jardins publics, jardin public', 'jardin public'],
])('shows the base form in %s if the text has it: %s', (code, text, base) => {
  expect(found(text, inLanguage(code))).toEqual([base]);
});

test('cuts no Vietnamese, Japanese, Chinese or Thai word', () => {
  expect(found('Bác sĩ và con người', inLanguage('vi'))).toEqual(['Bác sĩ', 'con người']);
  expect(found('ズンドコベロンチョが工場で使われている', inLanguage('ja'))).toEqual(['ズンドコベロンチョ', '工場']);
  expect(found('信噪比和稳定性的', inLanguage('zh')).join('')).toBe('信噪比稳定性');
  expect(found('การท่องเที่ยวและภัยแล้ง', inLanguage('th'))).toEqual(['การท่องเที่ยว', 'ภัยแล้ง']);
});
