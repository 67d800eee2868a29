import { describe, expect, it } from 'vitest';
import { analyze, pennTagger, Tag, tagOfPenn } from '../src/index.js';

describe('tagOfPenn', () => {
  it.each([
    ['NNS', 'glaciers', Tag.Noun],
    ['NNPS', 'Alps', Tag.ProperNoun],
    ['JJR', 'colder', Tag.Adjective],
    ['VBZ', 'melts', Tag.Verb],
    ['VBN', 'frozen', Tag.Participle],
    ['VBG', 'melting', Tag.Gerund],
    ['MD', 'may', Tag.Auxiliary],
    ['PRP$', 'its', Tag.Determiner],
    ['-LRB-', '(', Tag.Punctuation],
    ['UH', 'oh', Tag.Other],
    ['constructor', 'ice', Tag.Other],
  ])('maps %s', (penn, word, tag) => {
    expect(tagOfPenn(penn, word)).toBe(tag);
  });

  it('makes auxiliaries of be, have and do, but only where they are verbs', () => {
    for (const word of ['Is', 'been', 'has', 'doesn’t']) expect(tagOfPenn('VBZ', word)).toBe(Tag.Auxiliary);
    expect(tagOfPenn('NN', 'being')).toBe(Tag.Noun);
  });
});

describe('pennTagger', () => {
  it('adapts a table of tags, as in the docs', () => {
    const known = new Map([
      ['the', 'DT'],
      ['thin', 'JJ'],
      ['melts', 'VBZ'],
    ]);
    const tagger = pennTagger('table', (words) => words.map((word) => known.get(word.toLowerCase()) ?? 'NN'));
    const tags = tagger.tag(analyze('The thin sea ice melts.'));
    expect(Array.from(tags, (tag) => Object.keys(Tag)[tag]).join(' ')).toBe(
      'Determiner Adjective Noun Noun Verb Punctuation',
    );
  });

  it('asks about one sentence at a time, the title first', () => {
    const asked: string[][] = [];
    const tagger = pennTagger('spy', (words) => (asked.push(words), words.map(() => 'NN')));
    tagger.tag(analyze({ title: 'Sea ice', text: 'It melts. Off-grid huts don’t.' }));
    expect(asked).toEqual([
      ['Sea', 'ice'],
      ['It', 'melts', '.'],
      ['Off-grid', 'huts', 'don’t', '.'],
    ]);
  });

  it('tags punctuation, numbers and addresses by their kind', () => {
    const tagger = pennTagger('names', (words) => words.map(() => 'NNP'));
    expect([...tagger.tag(analyze('Oslo — 42 https://example.org/ice'))]).toEqual([
      Tag.ProperNoun,
      Tag.Punctuation,
      Tag.Number,
      Tag.Other,
    ]);
  });

  it('refuses an answer of the wrong length', () => {
    expect(() => pennTagger('short', () => ['NN']).tag(analyze('Sea ice'))).toThrow(
      expect.objectContaining({ code: 'INVALID_TAGGER' }),
    );
  });
});
