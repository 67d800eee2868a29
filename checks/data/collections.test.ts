import { expect, test } from 'vitest';
import { blogFigures, thesisF1, topicFigures } from '../reports/collections.js';

test("the blog's tags and descriptions tell its posts apart, and a tag has one spelling", () => {
  const { commonestTag, respelledTags, stockDescriptions } = blogFigures(['--collection']);
  expect(commonestTag).toBeLessThanOrEqual(0.25);
  expect(respelledTags).toBe(0);
  expect(stockDescriptions).toBeLessThanOrEqual(0.03);
});

test('--collection costs thesis abstracts at most half a point of F1@10', () => {
  expect(thesisF1(['--collection'])).toBeGreaterThanOrEqual(thesisF1([]) - 0.005);
});

test('topics pick out and name the groups of bank questions, with no fragments', () => {
  const { pick, name, phrases } = topicFigures('test');
  expect(pick).toBeGreaterThanOrEqual(0.55);
  expect(name).toBeGreaterThanOrEqual(0.68);
  const fragment =
    /^(i|my|the|a|to|of|and|(did|does|do|is|has) (?!not))\b|\b(i|my|the|a|to|of|and|is|was|not|\w+n['’]t|doesn|top)$/i;
  expect(phrases.filter((phrase) => fragment.test(phrase))).toEqual([]);
});
