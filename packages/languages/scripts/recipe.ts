import type { FoldRules } from '../src/folds/endings.js';
import type { Written } from '../src/knowledge/index.js';

/**
 * How one language is made from its list in stopwords-iso. Each `data/<code>.ts` exports one; all are model-reviewed.
 * Lists are separated by white space, so `_` stands for a space within an entry. A rule is `from:to`, or `from` alone
 * to delete it. Elisions are stop words too.
 */
export interface Recipe extends Written<string> {
  /** The name in English. In lower case it is the name of the export. */
  readonly name: string;
  /** A module that exports `stemmer`: a package, or a path such as `../stemmers/en.js` for a file in `src`. */
  readonly stemmer?: string;
  /** A module that exports `fold`. With neither this nor `endings`, the stem is the fold. */
  readonly fold?: string;
  /** Rules for the fold: the longest ending that a word has is rewritten. A `/` starts another pass. */
  readonly endings?: string;
  /** Rules for a first pass, over irregular words. A key that ends in `#` is left alone by the other passes. */
  readonly irregular?: string;
  /** Rules for a last pass, over stems that change with their ending: the `ek` of `zamek` beside `zamku`. */
  readonly alternations?: string;
  /** Rules that take a lemma to its stem. With these, `scripts/learn/inflection.ts` learns `endings` from a treebank. */
  readonly lemmaEndings?: string;
  /** How many passes it learns, for a language that heaps one suffix on another. 1 by default. */
  readonly suffixLayers?: number;
  /** No rule of `endings` leaves a shorter key. 3 by default. */
  readonly shortestKey?: number;
  /** An article that is written as part of its word. The fold leaves it out. */
  readonly article?: RegExp;
  /** The close relatives that the n-gram detector takes the language for, if it lacks the language itself. */
  readonly takenFor?: string;
  /** Spellings that mark a word as this language's, if the detector lacks it or cannot tell it from a relative. */
  readonly telltales?: RegExp;
  /** Rules that mend mis-encoded letters, before any other edit. */
  readonly repair?: string;
  /** The only entries to keep, for a list that is mostly wrong. */
  readonly keep?: string;
  /** Entries that can be topics. */
  readonly remove?: string;
  /** Function words that the list lacks. */
  readonly add?: string;
  /** Rules that give a second accepted spelling of each stop word, and the spelling that `endings` see. */
  readonly variants?: string;
}

export type Rule = [from: string, to: string];

export function wordsOf(list = ''): string[] {
  return list.match(/\S+/g) ?? [];
}

export function rulesOf(list?: string): Rule[] {
  return wordsOf(list).map((rule) => {
    const [from, to = ''] = rule.split(':');
    return [from, to];
  });
}

export function foldRulesOf(recipe: Recipe): FoldRules {
  const { variants, article, irregular, endings = '', alternations, shortestKey = 3 } = recipe;
  const passes = [irregular, ...endings.split('/'), alternations]
    .map((list) => wordsOf(list).join(' '))
    .filter(Boolean);
  return { variants, article, passes, shortestKey };
}
