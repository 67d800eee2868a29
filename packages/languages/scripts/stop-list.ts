import { lookupForm } from '../src/spelling.js';
import { type Recipe, type Rule, rulesOf, wordsOf } from './recipe.js';

/** Phrases, numbers and punctuation are left out, because only single words are ever looked up. */
const ONE_WORD = /^'?\p{L}[\p{L}\p{M}]*(?:['._\u200c-]\p{L}[\p{L}\p{M}]*)*$/u;

function rewrite(word: string, rules: readonly Rule[]): string {
  return rules.reduce((result, [from, to]) => result.replaceAll(from, to), word);
}

/** Applies a recipe to a list from stopwords-iso. An edit that names a word which is not there is an error. */
export function stopList(code: string, source: readonly string[], recipe: Recipe): string[] {
  const repairs = rulesOf(recipe.repair);
  const repaired = new Set(
    source.map((word) => lookupForm(rewrite(word, repairs), recipe.casingLocale).replace(/\.$/, '')),
  );
  const kept = wordsOf(recipe.keep);
  const removed = wordsOf(recipe.remove);
  const unknown = [...kept, ...removed].filter((word) => !repaired.has(word));
  if (unknown.length > 0) {
    throw new Error(`data/${code}.ts keeps or removes words that stopwords-iso lacks: ${unknown.join(' ')}`);
  }
  const words = [
    ...(recipe.keep === undefined ? [...repaired] : kept).filter((word) => !removed.includes(word)),
    ...wordsOf(recipe.add),
    ...wordsOf(recipe.elisions),
  ];
  const variants = rulesOf(recipe.variants);
  const spellings = new Set(words.flatMap((word) => [word, rewrite(word, variants)]));
  return [...spellings]
    .filter((word) => ONE_WORD.test(word))
    .map((word) => word.replaceAll('_', ' '))
    .sort();
}
