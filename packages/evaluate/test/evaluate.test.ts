import { expect, test } from 'vitest';
import { evaluateKeywords, evaluateSummaries } from '../src/index.js';

/** Returns the text's comma-separated phrases: two by its own threshold. */
const listed = ({ text }, { top = 2 }) =>
  text
    .split(',')
    .filter(Boolean)
    .slice(0, top)
    .map((text) => ({ text }));

test('pools exact matches, and averages stemmed F1 over documents', () => {
  const scores = evaluateKeywords(
    [
      { text: 'Wind  Farm,turbines,grid', keyphrases: ['wind farm', 'turbine', 'absent', 'grid'] },
      { text: 'tide', keyphrases: ['moon'] },
    ],
    listed,
  );
  expect(scores).toMatchObject({
    documents: 2,
    extracted: 3,
    correct: 1,
    assigned: 5,
    precision: 1 / 3,
    recall: 1 / 5,
    f: 2 / 8,
  });
  expect(scores.f1At[5]).toBeCloseTo((6 / 7 + 0) / 2);
});

test('cuts the ranking at each depth', () => {
  const { f1At } = evaluateKeywords([{ text: 'a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p', keyphrases: ['f', 'p'] }], listed);
  expect(f1At).toEqual({ 5: 0, 10: 2 / 12, 15: 2 / 17 });
});

test('does not stem labels again, nor any language but English', () => {
  // Porter turns "agreed" into "agre", and that into "agr".
  expect(evaluateKeywords([{ text: 'agreed', keyphrases: ['agre'], stemmed: true }], listed)).toMatchObject({
    f: 1,
    f1At: { 5: 1 },
  });
  expect(evaluateKeywords([{ text: 'ports', keyphrases: ['port'], language: 'fr' }], listed).f1At[5]).toBe(0);
});

test('scores zero where there is nothing to compare', () => {
  expect(evaluateKeywords([{ text: '', keyphrases: [] }], listed)).toMatchObject({ f: 0, f1At: { 10: 0 } });
});

test('scores a summary against its best reference, stemmed', () => {
  const records = [{ text: 'Boats\nsailed north', summaries: ['trains run', 'boat sails south today'] }];
  const { mean } = evaluateSummaries(records, ({ text }) => [{ text }]);
  expect(mean.rouge1).toMatchObject({ precision: 2 / 3, recall: 2 / 4 });
  expect(mean.rouge2).toMatchObject({ precision: 1 / 2, recall: 1 / 3 });
});
