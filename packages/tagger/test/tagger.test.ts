import { analyze, Tag } from '@keygist/core';
import { defineLanguage } from '@keygist/languages';
import { describe, expect, it } from 'vitest';
import { createTagger } from '../src/index.js';
import { accuracyOf, locate, type Sentence, trainTagger } from '../src/training/index.js';

const language = defineLanguage({ code: 'xx', name: 'Invented', stopwords: ['la'] });

let state = 1;
const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
const stem = () => Array.from({ length: 5 }, () => 'bdklmprtuvz'[Math.floor(random() * 11)]).join('');

/** In the invented language, nouns end in -o and verbs in -as, and "ej" is the last piece of a noun. */
function invent(count: number): Sentence[] {
  return Array.from({ length: count }, (_, index) => {
    const noun = () => [random() < 0.3 ? `${stem()}o ej` : `${stem()}o`, Tag.Noun] as const;
    const verb = [`${stem()}as`, Tag.Verb] as const;
    const tokens = [['la', Tag.Determiner] as const, ...(index % 2 ? [noun(), verb] : [verb, noun()]), noun()];
    const text = `${tokens.map(([form]) => form).join(' ')}.`;
    return { text, tokens: locate(text, tokens), position: index / count };
  });
}

const model = trainTagger({ language, sentences: invent(200), joins: true, slots: 2000 }, random);
const tagger = createTagger(JSON.parse(JSON.stringify(model)));

describe('a trained tagger', () => {
  it('is named after its language', () => {
    expect(tagger).toMatchObject({ name: 'xx', language: 'xx' });
  });

  it('tags words that it has never seen', () => {
    expect(accuracyOf(model, invent(50), language)).toBeGreaterThan(98);
  });

  it('tells which tokens continue a word, and gives them its tag', () => {
    const document = analyze('la lerno ej havas tablo.', { language });
    expect([...tagger.tag(document)]).toEqual([
      Tag.Determiner,
      Tag.Noun,
      Tag.Noun,
      Tag.Verb,
      Tag.Noun,
      Tag.Punctuation,
    ]);
    expect([...tagger.joins!(document)!]).toEqual([0, 0, 1, 0, 0, 0]);
  });

  it('tags a sentence of any length', () => {
    const tags = tagger.tag(analyze('la hundo vidas kato '.repeat(300), { language }));
    expect(tags.filter((tag) => tag === Tag.Verb)).toHaveLength(300);
  });

  it('tags alike the words that come too late to be cached', () => {
    const document = analyze('la birdo kantas kanto.', { language });
    const late = { ...document, memo: [], words: document.words.map((word) => ({ ...word, id: word.id + 1e6 })) };
    expect(tagger.tag(late)).toEqual(tagger.tag(document));
  });
});
