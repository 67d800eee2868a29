import { french } from '@keygist/languages/fr';
import { rake } from '@keygist/rake';
import { frenchTagger } from '@keygist/taggers/fr';
import { take } from '@keygist/take';
import { describe, expect, test } from 'vitest';
import { analyze, explain, extractors, keywords, summarize, summaryMethods, trainKeywords } from '../src/index.js';

const ENGLISH =
  'The tram network is growing. Two new lines will join the tram network in the spring. ' +
  'Ticket prices stay the same. The council hopes that the tram network will cut road traffic.';
const FRENCH =
  'Le réseau de tramway grandit. Deux lignes vont rejoindre le réseau de tramway au printemps. ' +
  'Le prix des billets ne change pas. La mairie espère que le tramway réduira la circulation.';

const texts = (results) => results.map(({ text }) => text);
const refusal = (message) =>
  expect.objectContaining({ code: 'INVALID_OPTION', message: expect.stringMatching(message) });

test('finds the topic by default', () => {
  expect(keywords(ENGLISH)[0].text).toBe('tram network');
  expect(keywords(ENGLISH)).toEqual(keywords(analyze(ENGLISH), { method: 'learned' }));
});

describe.each([ENGLISH, FRENCH])('on %.10s…', (text) => {
  test.each([...extractors.keys()])('%s finds keywords with no stop word at an edge', (method) => {
    const found = texts(keywords(text, { method, top: 10 }));
    expect(found.join()).toContain('tram');
    expect(found.filter((phrase) => /^(the|le|la|de) | (the|le|la|de)$/i.test(phrase))).toEqual([]);
  });

  test.each(summaryMethods)('%s summarizes', (method) => {
    const sentences = summarize(text, { method, sentences: 2 });
    expect(sentences.map(({ start, end }) => text.slice(start, end))).toEqual(texts(sentences));
    expect(sentences).toHaveLength(2);
  });
});

test.each(['fr', 'FR', 'fr-CA', 'French', 'auto', 'und', french])('takes the language as %o', (language) => {
  expect(keywords(FRENCH, { method: 'rake', language })).toEqual(rake(FRENCH, { language: french }));
});

test("uses a language's own tagger, for keywords, explanations and training", () => {
  const text = 'Les habitants préfèrent une énergie solaire. Cette énergie solaire chauffe leurs maisons.';
  const tagged = take(text, { language: french, tagger: frenchTagger });
  expect(texts(tagged)).toContain('énergie solaire');
  expect(keywords(text, { method: 'take' })).toEqual(tagged);
  expect(texts(explain(text, { extractors: ['take'] }).phrases)).not.toContain('habitants préfèrent');
  const records = Array.from({ length: 8 }, () => ({ text, keyphrases: ['énergie solaire'] }));
  expect(trainKeywords(records).tagger).toBe('fr');
});

test('lets a named language override detection', () => {
  expect(analyze(FRENCH, { language: 'en' }).language.code).toBe('en');
  expect(keywords(FRENCH, { method: take, language: 'en' })).toEqual(take(analyze(FRENCH, { language: 'en' })));
  expect(keywords(FRENCH, { method: take, language: 'en' })).not.toEqual(keywords(FRENCH, { method: take }));
});

test('uses a named tagger on English and leaves other languages alone', () => {
  expect(texts(keywords(ENGLISH, { method: 'take', tagger: 'en-pos' }))).toContain('tram network');
  expect(keywords(FRENCH, { tagger: 'en-pos' })).toEqual(keywords(FRENCH));
});

test("hands a method its own options, and takes the ensemble's members by name", () => {
  expect(explain(ENGLISH, { extractors: ['take', rake] }).extractors).toEqual(['take', 'rake']);
  expect(keywords(ENGLISH, { method: 'textrank', window: 6 })).not.toEqual(keywords(ENGLISH, { method: 'textrank' }));
  expect(() => summarize(ENGLISH, { method: 'topic-centrality', weighting: 'none' })).toThrow(refusal(/strength/));
});

test("hands the ensemble's members the options that they have, and no others", () => {
  const [textRank, few] = [extractors.get('textrank'), rake.with({ top: 1 })];
  expect(keywords(ENGLISH, { method: 'ensemble', extractors: [textRank, few], window: 6, top: 4 })).toEqual(
    extractors.get('ensemble')(ENGLISH, { extractors: [textRank.with({ window: 6 }), few], top: 4 }),
  );
  expect(() => explain(ENGLISH, { extractors: ['rake'], window: 6 })).toThrow(refusal(/no option "window"/));
});

test.each([
  [{ method: 'magic' }, /no method "magic".*rake/],
  [{ language: 'xx' }, /no language "xx".*fr/],
  [{ tagger: 'nltk' }, /en or en-pos/],
  [{ method: 'rake', window: 3 }, /no option "window"/],
  [null, /must be an object/],
])('refuses %j with the remedy', (options, message) => {
  expect(() => keywords(ENGLISH, options)).toThrow(refusal(message));
  expect(() => summarize(ENGLISH, options)).toThrow(refusal(message));
});
