import type { Language } from '../../src/language.js';
import { lookupForm } from '../../src/spelling.js';
import { readTreebank } from './treebank.js';

/** A noun or an adjective as it is written, and as a dictionary lists it. */
export interface Entry {
  readonly form: string;
  readonly lemma: string;
  readonly isBase: boolean;
  readonly count: number;
}

const NOMINAL = /^(?:DET\+)?(?:NOUN|PROPN|ADJ)$/;
const LETTERS = /^[\p{L}\p{M}\u200c]{3,}$/u;
/** The Polish treebank lists participles and verbal nouns under their verb. */
const POLISH_VERB = /[aeiyąu]ć$/;
const FOLDS = 5;

/** The distinct pairs of form and lemma in a language's training treebanks. `spell` evens out what is not inflection. */
export function lexiconOf(language: Language, spell: (word: string) => string): Entry[] {
  const entries = new Map<string, Entry>();
  for (const [written, tag, listed] of readTreebank(language.code).flatMap(({ tokens }) => tokens)) {
    const form = lookupForm(written, language.casingLocale);
    // Some treebanks mark an article, or the parts of a compound, in the lemma.
    const lemma = spell(lookupForm(listed, language.casingLocale).replace(/^.\+|[#_]/g, ''));
    if (!NOMINAL.test(tag) || !LETTERS.test(form) || !LETTERS.test(lemma) || language.stopwords.has(form)) continue;
    if (POLISH_VERB.test(lemma)) continue;
    const key = `${form} ${lemma}`;
    entries.set(key, { form, lemma, isBase: spell(form) === lemma, count: (entries.get(key)?.count ?? 0) + 1 });
  }
  return [...entries.values()];
}

/** One lemma in five, with all its forms, is kept from learning when the rules are measured. */
export function isHeldOut({ lemma }: Entry): boolean {
  return [...lemma].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 9973, 0) % FOLDS === 0;
}

export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export interface FoldFigures {
  /** The share of the pairs of a held-out lemma's forms that have one key. */
  readonly merged: number;
  /** The share of the held-out forms whose key is also that of a different word, held out or not. */
  readonly confused: number;
}

export function measureFold(lexicon: readonly Entry[], fold: (word: string) => string): FoldFigures {
  const heldOut = lexicon.filter(isHeldOut);
  const pairs = [...groupBy(heldOut, ({ lemma }) => lemma).values()].flatMap((entries) =>
    entries.flatMap((one, at) => entries.slice(at + 1).map((other) => fold(one.form) === fold(other.form))),
  );
  const byKey = groupBy(lexicon, ({ form }) => fold(form));
  // Lemmas that share a form cannot be told apart by any rule, and are often one word that a treebank lists twice.
  const formsOf = groupBy(lexicon, ({ lemma }) => lemma);
  const spellings = (lemma: string): string[] => [lemma, ...(formsOf.get(lemma) ?? []).map(({ form }) => form)];
  const differ = (one: Entry, other: Entry): boolean =>
    !spellings(one.lemma).some((form) => spellings(other.lemma).includes(form));
  const confused = heldOut.filter((one) => byKey.get(fold(one.form))?.some((other) => differ(one, other)));
  return { merged: pairs.filter(Boolean).length / pairs.length, confused: confused.length / heldOut.length };
}
