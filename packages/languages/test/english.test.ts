import { english } from '@keygist/languages/en';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';

const pairs = (list) => list.split(/\s+/).map((pair) => pair.split('/'));

describe('English stop words', () => {
  it('holds function words of every class', () => {
    const words = "the their between although would doesn't it's several three very however e.g etc al using x";
    expect(words.split(' ').filter((word) => !english.stopwords.has(word))).toEqual([]);
  });

  it('leaves out the topics that stopwords-iso lists', () => {
    const words = 'computer system information research web ai uk microsoft interest value index state work time new';
    expect(words.split(' ').filter((word) => english.stopwords.has(word))).toEqual([]);
  });
});

describe('the English fold', () => {
  it.each(
    pairs(`networks/network studies/study boxes/box caches/cache churches/church movies/movie ties/tie keys/key
      analyses/analysis hypotheses/hypothesis crises/crisis viruses/virus campuses/campus statuses/status gases/gas
      buses/bus biases/bias lenses/lens classes/class processes/process houses/house causes/cause excuses/excuse
      databases/database bases/base sizes/size heroes/hero shoes/shoe photos/photo children/child women/woman
      chairmen/chairman specimens/specimen matrices/matrix corpora/corpus nuclei/nucleus knives/knife cpus/cpu
      apis/api menus/menu ads/ad nasa's/nasa children's/child virus's/virus e-mails/e-mail`),
  )('merges %s with %s', (variant, word) => {
    expect(english.fold(variant)).toBe(english.fold(word));
  });

  it.each(
    pairs(`news/new bus/bu physics/physic university/universe plane/plan rate/rat optimized/optimization goods/good
      marie/mary julie/july basis/base status/statue loss/los 1990s/1990 ramen/raman training/train uses/us`),
  )('keeps %s apart from %s', (one, other) => {
    expect(english.fold(one)).not.toBe(english.fold(other));
  });

  it('merges any regular noun with its plural and its possessive', () => {
    const noun = fc.stringMatching(/^[bdfgklprt][aeiou][bdfgklprt]{2}(?:|e|o|ch|che|sh|x|ss|us|y|ey)$/);
    const plural = (word) => word.replace(/([^e])y$/, '$1ie').replace(/(h|x|s)$/, '$1e') + 's';
    fc.assert(
      fc.property(noun, (word) => {
        expect(english.fold(plural(word))).toBe(english.fold(word));
        expect(english.fold(`${word}'s`)).toBe(english.fold(word));
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
