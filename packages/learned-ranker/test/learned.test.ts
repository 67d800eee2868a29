import { analyze } from '@keygist/core';
import { french } from '@keygist/languages/fr';
import { frenchTagger } from '@keygist/taggers/fr';
import { anyText, testExtractorContract } from '@keygist/testkit';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { learned as learnedInEnglish } from '../src/en.js';
import { learned } from '../src/index.js';
import { modelFor } from '../src/models.js';

testExtractorContract(learned);

const all = (text, options?) => learned(text, { threshold: 'all', ...options }).map((keyword) => keyword.text);

const ARTICLE =
  'Peat bogs store more carbon than forests. When peat bogs are drained for farming, the carbon escapes as carbon ' +
  'dioxide. Restoration crews block the old ditches, so that the water table rises and sphagnum moss returns. ' +
  'Sphagnum moss builds new peat at a millimetre a year. Landowners are paid for restoration, but many doubt that ' +
  'the payments will last. Surveys of restored peat bogs found more curlews and dragonflies within five years.';

test('puts the topic near the top, and chooses how many keywords to give', () => {
  const keywords = learned(ARTICLE);
  expect(keywords.slice(0, 3).map(({ text }) => text)).toContain('peat bogs');
  expect(keywords.length).toBeGreaterThanOrEqual(3);
  expect(keywords.length).toBeLessThan(all(ARTICLE).length);
});

test('scores from 0 to 1', () => {
  fc.assert(
    fc.property(anyText, (text) => learned(text, { threshold: 'all' }).every(({ score }) => score > 0 && score < 1)),
    { seed: 4 },
  );
});

describe('lists one of', () => {
  test.each([
    [
      'an acronym and its long form',
      'A heat recovery unit (HRU) warms the air. The HRU needs a filter, and the HRU is quiet.',
      /^(HRU|heat recovery unit)$/,
    ],
    [
      'an acronym that comes first',
      'The HRU (heat recovery unit) warms the air. The HRU needs a filter.',
      /^(HRU|heat recovery unit)$/,
    ],
    ['two hyphenations', 'A wave-power plant is rare. A wave power plant is costly.', /^wave.power plant$/],
    [
      'two word orders',
      'The water quality is poor, and the quality of water matters.',
      /^(water quality|quality of water)$/,
    ],
    [
      'a name and its surname',
      'A statue of Ada Lovelace is planned. It shows Lovelace at a desk, where Lovelace wrote.',
      /^(Ada )?Lovelace$/,
    ],
  ])('%s', (_, text, pattern) => {
    expect(all(text).filter((keyword) => pattern.test(keyword))).toHaveLength(1);
  });
});

test.each([
  [
    'Museum of London',
    'The Museum of London is shut. We queued at the Museum of London, but the Museum of London stayed shut.',
  ],
  ['bed and breakfast', 'We run a bed and breakfast. The bed and breakfast is small, and a bed and breakfast is work.'],
  [
    'standard of living',
    'The standard of living is up. A standard of living is hard to gauge, as the standard of living varies.',
  ],
  ["driver's licence", "Bring a driver's licence. A driver's licence is proof, and a driver's licence is cheap."],
  ['Tower of Hanoi', 'The Tower of Hanoi is old. We solved the Tower of Hanoi.'],
  ['hepatitis B', 'There is a vaccine for hepatitis B, and hepatitis B is now rare.'],
  [
    'air traffic control',
    'The delay lies with air traffic control. Pilots blame air traffic control, and air traffic control blames fog.',
  ],
])('keeps %s whole, with no fragment beside it', (whole, text) => {
  expect(all(text).filter((keyword) => whole.includes(keyword))).toEqual([whole]);
});

test('lists no phrase whose every occurrence lies inside better ones', () => {
  const words = fc.array(fc.constantFrom('river', 'bank', 'steep', 'mud', 'loan', 'of', 'the', ',', '.'), {
    maxLength: 60,
    size: 'max',
  });
  const property = fc.property(words, (pieces) => {
    const keywords = learned(pieces.join(' '), { threshold: 'all' });
    return keywords.every((keyword, rank) => {
      const others = keywords.slice(0, rank).flatMap(({ spans }) => spans);
      return keyword.spans.some(({ start, end }) => !others.some((span) => span.start <= start && end <= span.end));
    });
  });
  fc.assert(property, { seed: 4, numRuns: 500 });
});

test('gives the parts of a phrase that a word limit rules out', () => {
  expect(all('The Museum of London is shut.', { maxWords: 1 }).sort()).toEqual(['London', 'Museum']);
});

test('keeps a word that says when out of the phrase before it', () => {
  expect(all('I rang the plumber yesterday, and the boiler engineer today.').sort()).toEqual([
    'boiler engineer',
    'plumber',
  ]);
});

test('takes no vague word for the topic of a short note', () => {
  expect(all('The pump is two weeks late. Last week they said one week, so we hired a pump.')).toEqual(['pump']);
});

test('leaves out lone dates and fillers', () => {
  expect(all('On Tuesday the thing about the ferry was the fog.').sort()).toEqual(['ferry', 'fog']);
});

test.each([
  { stopwords: { add: ['moss'] } },
  { stopwords: ['ditches'] },
  { exclude: ['peat bogs'] },
  { maxWords: 2 },
  { minWords: 2 },
])('keeps its scores under %j', (options) => {
  const scoreOf = (options) =>
    learned(ARTICLE, { threshold: 'all', ...options }).find(({ text }) => text === 'carbon dioxide').score;
  expect(scoreOf(options)).toBe(scoreOf({}));
});

test('admits a word that the caller takes off the stop list', () => {
  const text = 'The inside is damp, and the mill is cold.';
  expect(all(text)).not.toContain('inside');
  expect(all(text, { stopwords: { remove: ['inside'] } })).toContain('inside');
});

test('works in a language with no tagger', () => {
  const text =
    'Les tourbières stockent du carbone. Quand on draine les tourbières, le carbone part. Il faut protéger les tourbières.';
  expect(learned(analyze(text, { language: french }), { top: 3 }).map((keyword) => keyword.text)).toContain(
    'tourbières',
  );
});

test('keeps a repeated term whole in a language with no tagger', () => {
  const text = 'La ville ouvre une longue piste de ski. La piste de ski traverse la forêt.';
  expect(all(text, { language: french })).toContain('piste de ski');
});

test.each([
  ['Austria', 'Australia', 'Austria is small. Australia is large. We flew from Austria to Australia.'],
  ['organ', 'organization', 'The organization owns an organ. The organ is old, and the organization is poor.'],
  ['PR', 'pay rise', 'PR is dull. A pay rise is due in PR, and the pay rise is small.'],
  ['house boat', 'boat house', 'We live in a house boat. A boat house is too small for a house boat.'],
])('tells %s from %s', (one, other, text) => {
  expect(all(text)).toEqual(expect.arrayContaining([one, other]));
});

test.each([
  ['Your back up is late. The back up runs at night, and a back up needs a disk.', 'back'],
  ['I cannot log in to the portal. The log in is slow, so I log in twice.', 'log'],
  ['How do I sign up for the course?', 'sign'],
])('never gives half of the phrasal verb in %j', (text, half) => {
  expect(all(text)).not.toContain(half);
});

test('gives a compound, not a word torn from it', () => {
  const text = `${ARTICLE} The crews carry moisture probes, and they calibrate each moisture meter.`;
  const found = all(text).filter((keyword) => keyword.startsWith('moisture'));
  expect(found[0]).toMatch(/^moisture (probes|meter)$/);
});

test("gives a message's compounds before the doubtful words torn from them", () => {
  const found = all('I have moved the piano stool. You will find the insurance papers in the church porch, I think.');
  expect(
    found
      .filter((keyword) => /piano|church/.test(keyword))
      .slice(0, 2)
      .sort(),
  ).toEqual(['church porch', 'piano stool']);
});

test('puts what a book keeps naming first, however late it comes', () => {
  const chapter =
    'The man looked at Marlowe. Marlowe looked at the lighthouse, and the man looked great. It was late. ';
  const found = learned(`${ARTICLE} ${chapter.repeat(1200)}`, { top: 3 }).map(({ text }) => text);
  expect(found).toEqual(expect.arrayContaining(['Marlowe', 'lighthouse']));
  expect(found.join()).not.toMatch(/look|great/);
});

test("follows the language's shape of noun phrase when it is given a tagger", () => {
  const text = "La ville choisit l'énergie solaire. Les habitants réclament l'énergie solaire depuis longtemps.";
  const found = all(text, { language: french, tagger: frenchTagger });
  expect(found).toContain('énergie solaire');
  expect(found.join()).not.toMatch(/choisit|réclament/);
});

test('the English entry gives the same keywords, and takes the other models as an option', () => {
  const options = { language: french, tagger: frenchTagger };
  const text = 'Le phare domine la baie.';
  expect(learnedInEnglish(ARTICLE)).toEqual(learned(ARTICLE));
  expect(() => learnedInEnglish(text, options)).toThrow(expect.objectContaining({ code: 'MODEL_MISMATCH' }));
  expect(learnedInEnglish(text, { ...options, model: modelFor(frenchTagger) })).toEqual(learned(text, options));
});

test('takes no preposition for a particle', () => {
  expect(all('The sign in the window is red.')).toContain('sign');
});

test('keeps at most two of a family among the first ten', () => {
  const family = [
    'optical sensors',
    'cheap optical sensors',
    'optical sensor arrays',
    'fast optical sensors',
    'sensor arrays',
  ];
  const text = `${family.map((phrase) => `We sell ${phrase}. There is a need for ${phrase}.`).join(' ')} ${ARTICLE}`;
  const found = learned(text, { top: 10 }).filter((keyword) => family.includes(keyword.text));
  expect([1, 2]).toContain(found.length);
});

test.each([8, 400])('finds a focus that stands once, after %i paragraphs', (count) => {
  const filler = Array.from({ length: count }, (_, at) => ARTICLE.replace(/\b[a-z]{7,}\b/g, `$&${'x'.repeat(at % 9)}`));
  const text = `${filler.join(' ')} At last there is a tidal barrage. ${ARTICLE}`;
  expect(learned(text, { focus: 'tidal barrage', top: 1 })[0].text).toBe('tidal barrage');
});

describe('ranks below the topics', () => {
  test('the people of a message, but not its places', () => {
    const text =
      'Priya, can you order the gravel? I think the depot in Dundee has some. Tom Ferris says you need a skip as well.';
    expect(all(text).slice(4).sort()).toEqual(['Priya', 'Tom Ferris']);
    expect(all(text).slice(0, 4).sort()).toEqual(['Dundee', 'depot', 'gravel', 'skip']);
  });

  test('those who speak in a meeting', () => {
    const text = [
      'Site Foreman: The scaffold is up, and the crane comes next.',
      'Quantity Surveyor: Has the site foreman priced the crane?',
      'Site Foreman: No, the quantity surveyor prices the crane and the scaffold.',
      'Quantity Surveyor: Then the quantity surveyor needs the invoice from the site foreman.',
    ].join('\n');
    expect(all(text).slice(0, 3).sort()).toEqual(['crane', 'invoice', 'scaffold']);
  });

  test('a word that is mostly a verb', () => {
    const text =
      'Archive utility\n\nYou can compress a folder, and you may compress a disk. It is slow to compress video. ' +
      'Options: compress, verbose. Default: compress.';
    expect(all(text)[0]).toBe('Archive utility');
  });

  test('the symbols of a formula, but not a letter that is a name', () => {
    const text = 'The commit W undoes M, and W follows B. After W the branch has B, so W and B are in the history.';
    expect(all(text).slice(0, 2).join(' ')).not.toMatch(/^[WMB] | [WMB]$/);
    expect(all('R is a language for statistics. R has many packages, and R is free.').slice(0, 3)).toContain('R');
  });
});

test('takes no date or quantity for a keyword', () => {
  const text = 'On Monday morning the ferry took a bunch of tourists, and on July 30th a lot of sheep.';
  expect(all(text).sort()).toEqual(['ferry', 'sheep', 'tourists']);
});
