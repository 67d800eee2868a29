import { expect, test } from 'vitest';
import { defineExtractor, firstStart, frequencyOf, phrasesBetweenStopWords, scorePhrases } from '../src/index.js';

const TEXT = 'Oak, oak, oak, oak. Olive, olive, olive. Elm, elm. Ash.';

/** Scores by count. A phrase with the initial of a listed one keeps `share` of its score. */
const byInitial = (share) =>
  defineExtractor({
    name: 'initials',
    threshold: 'all',
    score(document) {
      const phrases = phrasesBetweenStopWords(document);
      return { ...scorePhrases(phrases, (phrase) => frequencyOf(phrases, phrase)), document };
    },
    select(allowed, { document }) {
      const used = new Set();
      const initialOf = (phrase) => document.words[firstStart(allowed, phrase)].lower[0];
      return {
        novelty: (phrase) => (used.has(initialOf(phrase)) ? share : 1),
        add: (phrase) => used.add(initialOf(phrase)),
        isEnough: (count) => count === 2,
      };
    },
  });

const scored = (keywords) => keywords.map(({ text, score }) => `${text.toLowerCase()} ${score}`);

test('a selection lowers or leaves out the phrases that repeat a better one', () => {
  expect(scored(byInitial(0.5)(TEXT, { top: 9 }))).toEqual(['oak 4', 'elm 2', 'olive 1.5', 'ash 1']);
  expect(scored(byInitial(undefined)(TEXT, { top: 9 }))).toEqual(['oak 4', 'elm 2', 'ash 1']);
  expect([...byInitial(undefined).score(TEXT).scores]).toEqual([4, 2, 1]);
});

test("a selection ends the list, unless the caller's threshold does", () => {
  expect(scored(byInitial(0.25)(TEXT))).toEqual(['oak 4', 'elm 2']);
  expect(scored(byInitial(0.25)(TEXT, { threshold: 1 }))).toEqual(['oak 4', 'elm 2', 'ash 1']);
});

test('an excluded phrase takes no other with it', () => {
  expect(scored(byInitial(undefined)(TEXT, { exclude: ['oak'] }))).toEqual(['olive 3', 'elm 2']);
});

test('the phrase closest to the focus gets the best score', () => {
  const text = `${'Oak. '.repeat(40)} Ash, ash. White ash.`;
  expect(scored(byInitial(1)(text, { focus: 'white ash', top: 1 }))).toEqual(['white ash 40']);
});
