import { french } from '@keygist/languages/fr';
import { modelFor } from '@keygist/learned-ranker/models';
import { frenchTagger } from '@keygist/taggers/fr';
import { expect, test } from 'vitest';
import * as small from '../src/en.js';
import { keywords, summarize } from '../src/index.js';

const ENGLISH = 'The tram network is growing. Two lines join the tram network in May. Prices stay the same.';
const FRENCH = 'Le réseau de tramway grandit. Deux lignes rejoignent le réseau de tramway. Le prix ne change pas.';

test("gives the whole library's English defaults", () => {
  expect(small.keywords(ENGLISH)).toEqual(keywords(ENGLISH));
  expect(small.summarize(ENGLISH, { sentences: 1 })).toEqual(summarize(ENGLISH, { sentences: 1 }));
});

test("uses a language's tagger and model", () => {
  const language = { ...french, tagger: frenchTagger, model: modelFor(frenchTagger) };
  expect(small.keywords(FRENCH, { language })).toEqual(keywords(FRENCH));
  expect(small.summarize(FRENCH, { language, sentences: 1 })).toEqual(summarize(FRENCH, { sentences: 1 }));
});

test('refuses a language that it has no model for, and a name', () => {
  for (const language of [french, 'fr']) {
    expect(() => small.keywords(FRENCH, { language })).toThrow(expect.objectContaining({ name: 'KeygistError' }));
  }
});
