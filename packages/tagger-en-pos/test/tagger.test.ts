import { analyze, Tag } from '@keygist/core';
import { lexicon } from 'en-lexicon';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { enPosTagger } from '../src/index.js';

const NAMES = Object.keys(Tag);

function tagsIn(text: string): string[] {
  return Array.from(enPosTagger.tag(analyze(text)), (tag) => NAMES[tag]);
}

function tagOf(word: string, text: string): string {
  return tagsIn(text)[analyze(text).words.findIndex((each) => each.text === word)];
}

describe('enPosTagger', () => {
  it('tags a plain sentence', () => {
    expect(tagsIn('The old bridge was quickly repaired by Maria.').join(' ')).toBe(
      'Determiner Adjective Noun Auxiliary Adverb Participle Preposition ProperNoun Punctuation',
    );
  });

  it.each(Object.getOwnPropertyNames(Object.prototype))('reads %s as a noun, and survives it in any form', (name) => {
    const word = name.replaceAll('_', '');
    expect(tagOf(word, `We call the ${word} twice.`)).toMatch(/Noun/);
    for (const form of [name, name.toUpperCase(), `${name}-based`, `non-${name}`, `re${name}`, `${name}’s`]) {
      const text = `${form} in it is to ${form} up.`;
      expect(tagsIn(text)).toHaveLength(analyze(text).length);
    }
  });

  // Unshielded, each of these would run for years.
  it.each([`${'1'.repeat(80)}x`, `${'7'.repeat(60)}-fold`, `${'12,'.repeat(3)}${'9'.repeat(70)}.5a`])(
    'gets past the digits of %s',
    (token) => {
      expect(tagOf('valve', `The ${token} valve leaks.`)).toBe('Noun');
    },
  );

  it.each(['dataset', 'workflow', 'metadata', 'tokamaks', 'café'])('takes the unknown word %s for a noun', (word) => {
    expect(tagOf(word, `We describe the ${word} in detail.`)).toBe('Noun');
  });

  it('takes an unknown word with an adjective’s ending for one', () => {
    expect(tagOf('magnetocaloric', 'We describe a magnetocaloric pump.')).toBe('Adjective');
  });

  it.each(['—', '–', '•', '·', '→', '“', '§', '★'])('takes %s for punctuation', (mark) => {
    expect(tagOf(mark, `Pumps ${mark} valves`)).toBe('Punctuation');
  });

  it('reads curly and straight apostrophes alike', () => {
    const text = "It's clear that the company's plan doesn't work and won't sell.";
    expect(tagsIn(text.replaceAll("'", '’'))).toEqual(tagsIn(text));
    expect(["It's", "company's", "doesn't", "won't"].map((word) => tagOf(word, text))).toEqual([
      'Pronoun',
      'Noun',
      'Auxiliary',
      'Auxiliary',
    ]);
  });

  it.each(['rule-based', 'real-time', 'best-selling', 'off-grid', 'follow-up'])('makes %s a modifier', (word) => {
    expect(tagOf(word, `They sell ${word} systems.`)).toMatch(/Noun|Adjective/);
  });

  it.each(['Senate Approves Generous Budget for Schools', 'SENATE APPROVES GENEROUS BUDGET FOR SCHOOLS'])(
    'reads past the capitals of "%s"',
    (text) => {
      expect(tagsIn(text).join(' ')).toBe('Noun Verb Adjective Noun Preposition Noun');
    },
  );

  it.each([
    ['reuse', 'We study software reuse.'],
    ['learning', 'They teach machine learning.'],
  ])('keeps %s in its noun phrase', (word, text) => {
    expect(tagOf(word, text)).toBe('Noun');
  });

  it('leaves the lexicon as it was, so that no text changes the tags of the next', () => {
    const size = Object.keys(lexicon).length;
    tagsIn('They use thermo-pumps, cryovalves and multi-gaskets, thx.');
    expect(Object.keys(lexicon)).toHaveLength(size);
  });

  it('gives a tag for each token of any text', () => {
    const word = fc.constantFrom('to', 'in', 'up', 'valueOf', 'n’t', "'s", '-', '12ab', 'was', 'Run', '__proto__');
    const text = fc.array(fc.oneof(word, fc.string({ unit: 'binary', maxLength: 6 }))).map((words) => words.join(' '));
    fc.assert(
      fc.property(text, (source) => {
        expect(tagsIn(source).filter(Boolean)).toHaveLength(analyze(source).length);
      }),
      { seed: 1 },
    );
  });
});
