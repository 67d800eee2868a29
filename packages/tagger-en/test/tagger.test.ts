import { analyze, Tag } from '@keygist/core';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { englishTagger } from '../src/index.js';

const NAMES = Object.keys(Tag);

function tagsIn(text: string): string[] {
  return Array.from(englishTagger.tag(analyze(text)), (tag) => NAMES[tag]);
}

function tagOf(word: string, text: string): string {
  return tagsIn(text)[analyze(text).words.findIndex((each) => each.text === word)];
}

describe('englishTagger', () => {
  it('tags a plain sentence', () => {
    expect(tagsIn('The old bridge was quickly repaired by Maria and she paid 40 workers.').join(' ')).toBe(
      'Determiner Adjective Noun Auxiliary Adverb Participle Preposition ProperNoun Conjunction Pronoun Verb Number Noun Punctuation',
    );
  });

  it.each([
    ['controls', 'The valve controls the flow.', 'Verb'],
    ['controls', 'The access controls are weak.', 'Noun'],
    ['measured', 'They measured the depth.', 'Verb'],
    ['measured', 'The depth was measured twice.', 'Participle'],
    ['training', 'They are training a model.', 'Gerund'],
    ['training', 'The training of pilots takes years.', 'Noun'],
  ])('tells from its context what %s is in "%s"', (word, text, tag) => {
    expect(tagOf(word, text)).toBe(tag);
  });

  it.each([
    ['fears', 'The sailing club fears that the new dam will lower the lake.', 'Verb'],
    ['hope', 'Traders in the old market hope that the tram will bring visitors.', 'Verb'],
    ['plans', 'The bus company plans to cut two routes.', 'Verb'],
    ['plans', 'The building plans that we saw were old.', 'Noun'],
    ['results', 'The survey results show a fall.', 'Noun'],
  ])('tells whether %s ends the subject or follows it in "%s"', (word, text, tag) => {
    expect(tagOf(word, text)).toBe(tag);
  });

  it.each(['lakehouse', 'tokamaks', 'qubit', 'ribozymes', 'café', '東京'])(
    'takes the rare word %s for a noun',
    (word) => {
      expect(tagOf(word, `We describe the ${word} in detail.`)).toMatch(/Noun/);
    },
  );

  it('takes an unknown word for a verb where only a verb fits', () => {
    expect(tagOf('containerize', 'We containerize the services.')).toBe('Verb');
  });

  it.each(['rule-based', 'real-time', 'high-speed', 'best-selling', 'off-grid', 'state-of-the-art', 'follow-up'])(
    'keeps %s inside the noun phrase that it modifies',
    (word) => {
      expect(tagOf(word, `They sell cheap, ${word} systems.`)).toMatch(/Noun|Adjective/);
    },
  );

  it('gives a possessive its noun’s tag and a contraction its first word’s', () => {
    expect(tagsIn('Parkinson’s disease doesn’t spare the patient’s memory').join(' ')).toBe(
      'ProperNoun Noun Auxiliary Verb Determiner Noun Noun',
    );
  });

  it.each([
    'Senate Approves New Budget for Schools',
    'SENATE APPROVES NEW BUDGET FOR SCHOOLS',
    'senate approves new budget for schools',
  ])('finds the verb of "%s"', (text) => {
    expect(tagsIn(text).join(' ')).toMatch(/^\w*Noun Verb (Adjective|ProperNoun) \w*Noun Preposition \w*Noun$/);
  });

  it.each(['Glaciers', 'glaciers', 'GLACIERS', 'Results', 'Control', 'Kubernetes'])(
    'takes %s alone for a noun',
    (text) => {
      expect(tagsIn(text)[0]).toMatch(/Noun/);
    },
  );

  it('tags dashes, numbers and addresses by their kind', () => {
    expect(tagsIn('3.14 — https://example.org/a')).toEqual(['Number', 'Punctuation', 'Other']);
  });

  it('gives no tags for no text', () => {
    expect(tagsIn('')).toEqual([]);
  });

  it('tags any text alike, whatever it has read before', () => {
    const word = fc.constantFrom('the', 'Models', 'run', 'x-ray', 'it’s', '.', 'a.org', 'constructor', '42', 'IT');
    const text = fc.array(fc.oneof(word, fc.string({ unit: 'binary', maxLength: 6 }))).map((words) => words.join(' '));
    fc.assert(
      fc.property(text, (source) => {
        const document = analyze(source);
        const tags = englishTagger.tag(document);
        expect(tags).toHaveLength(document.length);
        expect(tags.every((tag) => tag <= Tag.Punctuation)).toBe(true);
        expect(englishTagger.tag({ ...document, vocabulary: {} })).toEqual(tags);
      }),
      { seed: 1 },
    );
  });

  it('ignores the stop list', () => {
    const text = 'The valve controls the flow of water.';
    expect(englishTagger.tag(analyze(text, { stopwords: ['valve', 'controls'] }))).toEqual(
      englishTagger.tag(analyze(text)),
    );
  });
});
