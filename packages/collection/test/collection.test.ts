import { readFileSync } from 'node:fs';
import { analyze } from '@keygist/core';
import { english } from '@keygist/languages/en';
import { french } from '@keygist/languages/fr';
import { rake } from '@keygist/rake';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Collection, sentenceWeights, weighKeywords } from '../src/index.js';
import { countOf, POSTS, STOCK, textsOf } from './texts.js';

function tagsOf(collection: Collection, text: string, top?: number) {
  const document = analyze(text);
  return weighKeywords(collection, document, rake(document, { top: 15 }), { top });
}

describe('keywords', () => {
  const collection = countOf(POSTS);

  it('sinks what most documents share, and what stands only in a stock sentence', () => {
    expect(textsOf(rake(POSTS[2], { top: 4 }))).toContain('Harbour Trust');
    expect(textsOf(tagsOf(collection, POSTS[2], 3))).toEqual(['grey seals', 'sand bar', 'counted']);
  });

  it('drops what has sunk when no length is asked for, but never everything', () => {
    expect(textsOf(tagsOf(collection, POSTS[2]))).not.toContain('Harbour Trust');
    expect(tagsOf(collection, 'The Harbour Trust')).toHaveLength(1);
  });

  it('gives a tag its commonest spelling, and keeps the spans of the text', () => {
    const tag = tagsOf(collection, POSTS[1]).find(({ text }) => text === 'tide gates');
    expect(tag?.spans.map(({ start, end }) => POSTS[1].slice(start, end))).toEqual(['tide gate']);
    expect(textsOf(tagsOf(collection, POSTS[4]))).toContain('boat shed');
  });

  it('does not take a name for the plural or singular of a common word', () => {
    const gates = countOf(['A gate', 'The gate']);
    expect(textsOf(tagsOf(gates, 'It is for Gates, and it was from Gates.'))).toEqual(['Gates']);
    expect(textsOf(tagsOf(gates, 'Gates are here. Gates are there.'))).toEqual(['gate']);
  });

  it('sinks a lone word that most documents use, though it tags none of them', () => {
    const untagged = new Collection();
    for (const post of POSTS) untagged.add(post);
    expect(textsOf(rake('A charity for otters'))[0]).toBe('charity');
    expect(textsOf(tagsOf(untagged, 'A charity for otters', 2))).toEqual(['otters', 'charity']);
  });

  it('makes one tag of two spellings in a document', () => {
    const tags = tagsOf(collection, 'The boat-shed is by the boat shed.');
    expect(tags).toMatchObject([{ text: 'boat shed', spans: [{ start: 4 }, { start: 24 }] }]);
  });

  it('changes nothing in a collection of one', () => {
    expect(tagsOf(countOf([POSTS[2]]), POSTS[2])).toEqual(rake(POSTS[2], { top: 15 }));
  });

  it('follows documents that are added after it was first asked', () => {
    const growing = countOf(['A tide gate']);
    expect(growing.tag('Tide Gates', english).spelling).toBe('tide gate');
    growing.merge(countOf(['The tide gates', 'Some tide gates']));
    expect(growing.tag('Tide Gates', english).spelling).toBe('tide gates');
  });

  it('judges each language by its own documents, and spells a name as all do', () => {
    const french3 = ['Le port de Brest', 'Les ports de Nice', 'Le port et le harbour trust'];
    const mixed = countOf(POSTS).merge(countOf(french3, { language: french }));
    expect(mixed.tag('ports', french)).toEqual({ spelling: 'port', share: expect.closeTo(0.3, 1) });
    expect(mixed.tag('ports', english).share).toBe(0);
    expect(mixed.tag('harbour trust', french).spelling).toBe('Harbour Trust');
  });
});

describe('sentences', () => {
  const weightsOf = (collection: Collection, text: string) => {
    const document = analyze(text);
    return sentenceWeights(collection)({ document, starts: document.sentenceStarts.slice(0, -1) });
  };

  it('sinks a stock sentence whatever its numbers and capitals, and no other', () => {
    const text = `Otters were seen at the weir. ${STOCK.replace('120', '7').toUpperCase()}`;
    expect(weightsOf(countOf(POSTS), text)).toEqual([1, 0.02]);
  });

  it('sinks a near copy too', () => {
    expect(weightsOf(countOf(POSTS), STOCK.replace('years', 'summers'))[0]).toBeLessThan(0.2);
  });

  it('does not take a refrain of one document for stock', () => {
    const song = 'Haul away on the long rope. '.repeat(5);
    expect(weightsOf(countOf([...POSTS, song]), song)).toEqual([1, 1, 1, 1, 1]);
  });
});

describe('saved counts', () => {
  it('are the same however the documents are split, ordered and merged', () => {
    const texts = fc.array(fc.oneof(fc.constantFrom(...POSTS), fc.string(), fc.lorem()), { maxLength: 8 });
    const property = fc.property(texts, fc.nat(8), (all, cut) => {
      const parts = [all.slice(cut).reverse(), all.slice(0, cut)].map((part) => countOf(part).serialize());
      expect(Collection.parse(parts.join('')).serialize()).toBe(countOf(all).serialize());
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  // Users hold files like this one, so it is never written again.
  const fixture = readFileSync(new URL('fixtures/version-1.counts', import.meta.url), 'utf8');

  it('of version 1 open whole, and still know their tags and stock sentences', () => {
    const collection = Collection.parse(fixture);
    expect(collection.documents).toBe(7);
    expect(collection.serialize()).toBe(fixture);
    expect(collection.tag('Tide Gate', english).spelling).toBe('tide gates');
    expect(collection.tag('Harbour Trust', english).share).toBeGreaterThan(0.5);
    expect(collection.tag('marchés couverts', french).spelling).toBe('marché couvert');
    expect(collection.wordShare(analyze('quays'), 0)).toBe(0.5);
    expect([...collection.stockShares(analyze(`Otters were seen. ${STOCK}`))]).toEqual([0, 1]);
  });

  it('open after an editor has indented them or changed their line ends', () => {
    const edited = `\ufeff${JSON.stringify(JSON.parse(fixture), undefined, 2)}\n`.replaceAll('\n', '\r\n');
    expect(Collection.parse(edited).serialize()).toBe(fixture);
  });

  it.each([
    ['', /not the counts/],
    ['{"text": "a"}', /not the counts/],
    [fixture.slice(0, 200), /cut short/],
    [fixture.replace('"documents":6', '"documents":-6'), /damaged/],
    [fixture.replace('"prints":[', '"prints":[4294967296,'), /damaged/],
    [fixture.replace('"version":1', '"version":2'), /version 2. Upgrade/],
  ])('are refused with the reason: %#', (text, message) => {
    expect(() => Collection.parse(text)).toThrow(expect.objectContaining({ code: 'INVALID_COLLECTION' }));
    expect(() => Collection.parse(text)).toThrow(message);
  });
});
