import { defineLanguage } from '@keygist/languages';
import { english } from '@keygist/languages/en';
import { french } from '@keygist/languages/fr';
import { german } from '@keygist/languages/de';
import { indonesian } from '@keygist/languages/id';
import { russian } from '@keygist/languages/ru';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyze, firstStart, type Language, nounPhrases, Tag, type Tagger } from '../src/index.js';
import { forEachNounPhrasePart, rolesOf, textOf } from '../src/internal.js';

const TAGS: Record<string, number> = { N: Tag.Noun, P: Tag.ProperNoun, A: Tag.Adjective, T: Tag.Participle };

/** `letters` has one for each token: a key of `TAGS`, `+` for a piece that continues a word, or any other. */
function read(language: Language, text: string, letters: string) {
  const whole = letters.replace(/(.)\++/g, (pieces, first) => first.repeat(pieces.length));
  const tagger: Tagger = {
    name: 'given',
    language: language.code,
    tag: () => Uint8Array.from(whole, (letter) => TAGS[letter] ?? Tag.Other),
    joins: () => Uint8Array.from(letters, (letter) => Number(letter === '+')),
  };
  return { document: analyze(text, { language }), tagger };
}

function longest(language: Language, text: string, letters?: string) {
  const { document, tagger } = read(language, text, letters ?? '');
  const phrases = nounPhrases(document, letters ? tagger : undefined);
  return Array.from(phrases.lengths, (length, phrase) =>
    textOf(document, firstStart(phrases, phrase), firstStart(phrases, phrase) + length),
  );
}

function parts(language: Language, text: string, letters: string) {
  const { document, tagger } = read(language, text, letters);
  const found: string[] = [];
  forEachNounPhrasePart(rolesOf(document, tagger), 10, (start, end) => found.push(textOf(document, start, end)));
  return found;
}

describe('nounPhrases', () => {
  it.each([
    [english, 'thin sea ice thick snow cold', 'ANNANA', ['thin sea ice', 'thick snow']],
    [english, 'rate of return', 'N.N', ['rate', 'return']],
    [french, 'L’énergie solaire progresse', '.NA.', ['énergie solaire']],
    [french, 'une petite pomme de terre nouvelle', '.AN.NA', ['petite pomme de terre nouvelle']],
    [french, 'le coût de l’énergie solaire', '.N..NA', ['coût', 'énergie solaire']],
    [french, 'une salle de bains de luxe', '.N.N.N', ['salle de bains', 'luxe']],
    [french, 'un jeu de', '.N.', ['jeu']],
    [german, 'weil Bagger feuchte Erde und Anwohner Lärm', '.NAN.NN', ['Bagger', 'feuchte Erde', 'Anwohner', 'Lärm']],
    [german, 'die Stadt Bremen', '.NP', ['Stadt Bremen']],
    [russian, 'развитие малого бизнеса', 'NAN', ['развитие малого бизнеса']],
    [russian, 'отдал книгу соседу', '.NN', ['книгу', 'соседу']],
    [indonesian, 'mahal energi surya murah', 'ANNA', ['energi surya murah']],
  ])('follows the shape of the language: %#', (language, text, letters, expected) => {
    expect(longest(language, text, letters)).toEqual(expected);
  });

  it('takes a participle for an adjective only where the text repeats the pair', () => {
    const text = 'réalité augmentée, réalité augmentée, maison vendue';
    expect(longest(french, text, 'NT.NT.NT')).toEqual(['réalité augmentée', 'maison']);
  });

  it('gives the runs between stop words when there is no tagger', () => {
    expect(longest(french, 'la pomme de terre pousse')).toEqual(['pomme', 'terre pousse']);
  });

  it('follows a shape that defineLanguage is given', () => {
    const invented = defineLanguage({
      code: 'xx',
      name: 'Invented',
      stopwords: ['ka'],
      adjectivesAfter: true,
      links: ['ka'],
    });
    expect(longest(invented, 'mira ka tolu zen', 'N.NA')).toEqual(['mira ka tolu zen']);
  });
});

describe('the parts of noun phrases', () => {
  it('hold a noun on each side of any link', () => {
    expect(parts(french, 'coût élevé de l’énergie solaire', 'NA..NA')).toEqual([
      'coût',
      'coût élevé',
      'coût élevé de l’énergie',
      'coût élevé de l’énergie solaire',
      'énergie',
      'énergie solaire',
    ]);
  });

  it('never cut a word of several tokens, even where a piece is a stop word', () => {
    expect(parts(english, 'by product tax', 'N+N')).toEqual(['by product', 'by product tax', 'tax']);
  });

  it('include each of the longest, whatever the tags', () => {
    const token = fc.tuple(fc.constantFrom('mer', 'vent', 'de', 'du', 'la', ',', 'bleu'), fc.constantFrom(...'NPAT.'));
    fc.assert(
      fc.property(fc.array(token, { minLength: 1, maxLength: 10 }), (tokens) => {
        const [text, letters] = [tokens.map(([word]) => word).join(' '), tokens.map(([, letter]) => letter).join('')];
        expect(parts(french, text, letters)).toEqual(expect.arrayContaining(longest(french, text, letters)));
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
