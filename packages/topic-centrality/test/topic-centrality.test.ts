import { french } from '@keygist/languages/fr';
import { anyText, testExtractorContract } from '@keygist/testkit';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { topicCentrality, topicGraph } from '../src/index.js';

const STORY =
  'Sita is wife of Rama. Sita accompanied Rama to the forest. Ravana abducted Sita from Rama. Rama killed Ravana and rescued Sita.';

const scoresOf = (text: string, options = {}) =>
  Object.fromEntries(topicCentrality(text, options).map(({ text, score }) => [text, score]));

testExtractorContract(topicCentrality);

describe("the paper's story", () => {
  const graph = topicGraph(STORY);

  test('has a mean association of 0.23611', () => {
    expect(graph.meanAssociation).toBeCloseTo(0.23611, 5);
    expect(graph.meanAssociationFrequency).toBeCloseTo(4.44, 2);
  });

  test('has the close pairs of Table 1', () => {
    const pairs = graph.associations.map(({ words, weight }) => `${words.join(' ')} ${weight}`);
    const table = `Sita wife 0.25, Sita Rama 1, Sita accompanied 0.25, Sita forest 0.25, Sita Ravana 0.5,
      Sita abducted 0.25, Sita killed 0.25, Sita rescued 0.25, wife Rama 0.25, Rama accompanied 0.25, Rama forest 0.25,
      Rama Ravana 0.5, Rama abducted 0.25, Rama killed 0.25, Rama rescued 0.25, accompanied forest 1,
      Ravana abducted 0.5, Ravana killed 0.5, Ravana rescued 0.5, killed rescued 1`;
    expect(pairs.sort()).toEqual(table.split(/,\s+/).sort());
  });

  test('has the vertices of Table 2', () => {
    const frequencies = graph.vertices.map(({ word, associationFrequency }) => [word, associationFrequency]);
    expect(Object.fromEntries(frequencies)).toEqual({ Sita: 8, Rama: 8, Ravana: 5, killed: 4, rescued: 4 });
  });

  test('weighs words by the edges into them', () => {
    // Into Sita: Rama 1, Ravana 0.5, killed 0.25 and rescued 0.25. Into Ravana: killed and rescued, 0.5 each.
    expect(scoresOf(STORY)).toEqual({ Sita: 2, Rama: 2, Ravana: 1, killed: 1, rescued: 1 });
    expect(scoresOf(STORY, { weighting: 'degree' })).toEqual({ Sita: 4, Rama: 4, Ravana: 2, killed: 1, rescued: 1 });
  });

  test('gives the same weights with its sentences reversed', () => {
    const reversed = STORY.split(/(?<=\.) /).reverse();
    expect(scoresOf(reversed.join(' '))).toEqual(scoresOf(STORY));
  });
});

test('points each edge at a word of no lower frequency, and sums the edges into the keywords', () => {
  const property = fc.property(anyText, (text) => {
    const { vertices, edges, meanAssociation } = topicGraph(text);
    for (const { source, target, weight } of edges) {
      expect(vertices[target].associationFrequency).toBeGreaterThanOrEqual(vertices[source].associationFrequency);
      expect(weight).toBeGreaterThan(meanAssociation);
    }
    expect(scoresOf(text)).toEqual(Object.fromEntries(vertices.map(({ word, strength }) => [word, strength])));
  });
  fc.assert(property, { seed: 3, numRuns: 100 });
});

test('cuts a giant sentence into pieces', () => {
  const words = Array.from({ length: 2000 }, (_, index) => `mot${index}x`);
  const { vertices } = topicGraph(words.join(' '), { language: french });
  expect(Math.max(...vertices.map(({ associationFrequency }) => associationFrequency))).toBe(47);
});

test('refuses an unknown weighting or option', () => {
  const invalid = expect.objectContaining({ code: 'INVALID_OPTION' });
  expect(() => topicCentrality(STORY, { weighting: 'rank' as never })).toThrow(invalid);
  expect(() => topicGraph(STORY, { top: 3 } as never)).toThrow(invalid);
});

describe('beyond the length of an abstract', () => {
  const padding = 'It is what it is, and so it was. '.repeat(100);
  const text = `The mill is on a river. The mill is by the river. The mill has a wheel. The wheel is by the mill. ${padding}
    Herons, otters, voles, newts, frogs, eels and trout are there. So is rain. So is rain. So is snow. So is snow.`;

  test('leaves out the words of one sentence, and weighs an edge by its sentences', () => {
    // Into mill: river and wheel, each with an association of 2 / 4, from two sentences.
    const { vertices } = topicGraph(text);
    expect(vertices.map(({ word }) => word)).toEqual(['mill', 'river', 'wheel', 'rain', 'snow']);
    expect(vertices[0]).toMatchObject({ degree: 2, strength: 2 });
    expect(topicCentrality(text)[0].text).toBe('mill');
  });

  test('is the literal method when asked', () => {
    expect(topicCentrality(text, { literal: true })[0]).toMatchObject({ text: 'Herons', score: 6 });
    expect(topicGraph(text, { literal: true }).vertices[0].word).toBe('Herons');
  });

  test('keeps the words of one sentence when it has no others', () => {
    expect(Object.keys(scoresOf(`Herons and otters. ${padding}`))).toEqual(['Herons', 'otters']);
  });
});
