import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { analyze, firstStart, nounPhrases, Tag } from '@keygist/core';
import { textOf } from '@keygist/core/internal';
import { languages } from '@keygist/languages/all';
import { taggers } from '@keygist/taggers/all';
import { frenchTagger } from '@keygist/taggers/fr';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';

function phrasesIn(code: string, text: string) {
  const document = analyze(text, { language: languages.get(code) });
  const phrases = nounPhrases(document, taggers.get(code));
  return Array.from(phrases.lengths, (length, phrase) =>
    textOf(document, firstStart(phrases, phrase), firstStart(phrases, phrase) + length),
  );
}

describe.each([...taggers.keys()])('the tagger %s', (code) => {
  const source = readFileSync(new URL(`../dist/languages/${code}.generated.js`, import.meta.url));

  it('is at most 200 KB gzipped, and credits its treebanks', () => {
    expect(gzipSync(source).length).toBeLessThanOrEqual(200_000);
    expect(source.toString()).toMatch(/^\/\*! Fitted to:\n\S+UD_\S+ \(CC BY.*\), by \p{Lu}/u);
  });

  it('gives a tag to each token of any text', () => {
    fc.assert(
      fc.property(fc.array(fc.string({ unit: 'grapheme', maxLength: 6 })), (words) => {
        const document = analyze(words.join(' '), { language: languages.get(code) });
        const tags = taggers.get(code)!.tag(document);
        expect(tags).toHaveLength(document.length);
        expect(tags.every((tag) => tag <= Tag.Punctuation)).toBe(true);
      }),
      { seed: 1, numRuns: 10 },
    );
  });
});

describe('noun phrases', () => {
  it.each([
    [
      'fr',
      'Les panneaux photovoltaïques produisent une énergie propre.',
      ['panneaux photovoltaïques', 'énergie propre'],
    ],
    ['fr', 'LA MAIRIE ANNONCE UN NOUVEAU TRAMWAY', ['MAIRIE', 'NOUVEAU TRAMWAY']],
    ['de', 'Die Winzer erwarten eine frühe Weinlese.', ['Winzer', 'frühe Weinlese']],
    ['es', 'El museo inauguró una sala de arte moderno.', ['museo', 'sala de arte moderno']],
    ['pt', 'A prefeitura ampliou a rede de transporte público.', ['prefeitura', 'rede de transporte público']],
    ['it', 'Il comune ha aperto una pista ciclabile.', ['comune', 'pista ciclabile']],
    ['nl', 'De gemeente bouwt een smalle fietsbrug.', ['gemeente', 'smalle fietsbrug']],
    ['ru', 'Губернатор поддержал развитие сельского туризма.', ['Губернатор', 'развитие сельского туризма']],
    ['pl', 'Miasto kupiło autobusy elektryczne.', ['Miasto', 'autobusy elektryczne']],
    ['zh', '政府建造了一座图书馆。', ['政府', '图书馆']],
    ['ja', '市は太陽光発電所を建設した。', ['市', '太陽光発電所']],
    ['zh', '政府支持可持续农业，农民欢迎可持续农业。', ['政府', '可持续农业', '农民']],
    ['ja', '町は宿泊施設を建てた。宿泊施設は新しい。', ['町', '宿泊施設']],
    ['ko', '학생들이 시립 도서관에서 공부했다.', ['학생들', '시립 도서관']],
  ])('in %s: %s', (code, text, expected) => {
    expect(phrasesIn(code, text)).toEqual(expected);
  });
});

it('offers the same tagger by its own import path', () => {
  const document = analyze('Le vent tourne.', { language: languages.get('fr') });
  expect([...frenchTagger.tag(document)]).toEqual([Tag.Determiner, Tag.Noun, Tag.Verb, Tag.Punctuation]);
  expect(taggers.get('fr')!.tag(document)).toEqual(frenchTagger.tag(document));
});
