import { readFileSync } from 'node:fs';
import { extractors, keywords, summarize } from '@keygist/all';
import { expect, it } from 'vitest';
import { folder, jsonl, keygist, rowsOf, sample, textsOf } from './run.js';

const article = readFileSync(sample('article.txt'), 'utf8');
const french = 'Le marché couvert rouvrira en été, après des travaux sur la toiture et dans les allées du bâtiment.';
const json = (line: string, options = {}) => JSON.parse(keygist(`${line} --format json`, options).stdout);

it("gives the library's keywords and summary by default", () => {
  expect(json('keywords article.txt')).toEqual({ id: 'article.txt', language: 'en', keywords: keywords(article) });
  expect(json('summarize', { input: article }).sentences).toEqual(summarize(article));
});

it('passes on the common options', () => {
  const flags = '--top 6 --min-words 2 --max-words 2 --exclude city\tcouncil --focus harbour,pier --diversity 0.5';
  const options = { top: 6, minWords: 2, maxWords: 2, exclude: ['city council'], focus: ['harbour', 'pier'] };
  expect(json(`keywords article.txt --method rake ${flags}`).keywords).toEqual(
    keywords(article, { method: 'rake', diversity: 0.5, ...options }),
  );
});

it("gives a method's option to the members that have it", () => {
  const members = [extractors.get('textrank')!.with({ window: 5 } as object), 'rake'];
  expect(json('keywords article.txt --extractors textrank,rake --window 5 --threshold median').keywords).toEqual(
    keywords(article, { method: 'ensemble', extractors: members, threshold: 'median' }),
  );
});

it('replaces, adds to and takes from the stop list', () => {
  const cwd = folder({ list: '\ufeff# red\r\nand, of\r\n', add: 'green\n', remove: 'of\n' });
  const flags = '--stopwords list --add-stopwords add --remove-stopwords remove --method rake --threshold all';
  const found = json(`keywords ${flags}`, { cwd, input: 'bowls of red apples and green pears' });
  expect(textsOf(found.keywords)).toEqual(['bowls of red apples', 'pears']);
});

it('explains the ensemble', () => {
  expect(keygist('keywords --explain', { input: 'Solar panels.' }).stdout).toMatch(
    /^textrank +rake +take +ensemble +phrase\n(E [\d.]+ +){4}Solar panels\n/,
  );
});

it('has the tables of the East Asian encodings', () => {
  const input = Buffer.from('938c8b9e', 'hex');
  expect(json('keywords --encoding shift_jis --include-text --language en', { input }).text).toBe('東京');
});

it('includes the text that the offsets index', () => {
  const found = json('summarize formats/article.html --include-text --method lead --sentences 1');
  const [{ text, start, end }] = found.sentences;
  expect(found.text.slice(start, end)).toBe(text);
});

it('shows both keywords and a summary on a page', () => {
  const [, text] = /<div class="text"(.*)<\/div>/s.exec(keygist('keywords article.txt --format html').stdout)!;
  expect(text).toContain('<mark');
  expect(text).toContain('class="summary"');
});

it('reports a detected language beside text', () => {
  expect(keygist('keywords', { input: french }).stderr).toContain('stdin: read as fr');
  expect(keygist('keywords article.txt').stderr).toBe('');
});

it("takes the language from the flag, then the record's field, then the text", () => {
  const input = jsonl([{ text: french }, { text: french, language: 'es' }, { text: french, language: 'und' }]);
  const languages = (flags: string) =>
    rowsOf(keygist(`keywords --method rake --format jsonl ${flags}`, { input }).stdout).map((row) => row.language);
  expect(languages('')).toEqual(['fr', 'es', 'fr']);
  expect(languages('--language it')).toEqual(['it', 'it', 'it']);
});
