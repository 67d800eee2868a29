import { Tag } from '@keygist/core';
import { readCorpus } from '@keygist/corpora';
import { locate, type Sentence, tagOfParts } from '@keygist/tagger/training';
import credits from '../treebanks.json' with { type: 'json' };

interface TreebankRecord {
  readonly treebank: string;
  readonly text: string;
  /** A token that is written as one and labelled in parts has their tags joined by `+`. */
  readonly tokens: readonly (readonly [form: string, universal: string, lemma: string])[];
}

/** What a language's universal tags leave untold. */
export interface Conventions {
  /** The forms of those verbs that are participles. */
  readonly participles?: RegExp;
  /** The forms of those particles that are the first or the last piece of a noun. */
  readonly prefixes?: RegExp;
  readonly suffixes?: RegExp;
  /** The forms of those nouns that only count things when they follow a number. */
  readonly counters?: RegExp;
}

/** Foreign words, which are `X`, are mostly names and terms. */
const TAGS: Readonly<Record<string, number>> = {
  NOUN: Tag.Noun,
  PROPN: Tag.ProperNoun,
  X: Tag.ProperNoun,
  ADJ: Tag.Adjective,
  VERB: Tag.Verb,
  ADV: Tag.Adverb,
  AUX: Tag.Auxiliary,
  DET: Tag.Determiner,
  PRON: Tag.Pronoun,
  ADP: Tag.Preposition,
  CCONJ: Tag.Conjunction,
  SCONJ: Tag.Conjunction,
  PART: Tag.Particle,
  NUM: Tag.Number,
  PUNCT: Tag.Punctuation,
};

function tagOf(form: string, universal: string, before: string | undefined, conventions: Conventions): number {
  const { participles, prefixes, counters } = conventions;
  const parts = universal.split('+');
  const tag = tagOfParts(parts.map((part) => TAGS[part] ?? Tag.Other));
  if (tag === Tag.Verb && participles?.test(form.toLowerCase())) return Tag.Participle;
  if (tag === Tag.Particle && prefixes?.test(form)) return Tag.Adjective;
  if (tag === Tag.Noun && before === 'NUM' && counters?.test(form)) return Tag.Other;
  // A noun that opens a clause is no part of a term.
  return /NOUN|PROPN|ADJ/.test(universal) && parts.includes('SCONJ') ? Tag.Other : tag;
}

/** Makes one noun of each suffix and the word before it. */
function joinSuffixes(text: string, tokens: Sentence['tokens'], suffixes: RegExp): Sentence['tokens'] {
  const joined: Sentence['tokens'][number][] = [];
  for (const token of tokens) {
    const isSuffix = token.tag === Tag.Particle && suffixes.test(text.slice(token.start, token.end));
    const stem = isSuffix && joined.at(-1)?.tag !== Tag.Punctuation ? joined.pop() : undefined;
    const tag = stem?.tag === Tag.ProperNoun ? stem.tag : Tag.Noun;
    joined.push(isSuffix ? { tag, start: (stem ?? token).start, end: token.end } : token);
  }
  return joined;
}

/** The sentences of a language's train file, by the name of their treebank. */
export function readTreebanks(code: string, conventions: Conventions): Map<string, Sentence[]> {
  const records = readCorpus<TreebankRecord>(`tagging/ud/${code}-train`);
  const treebanks = new Map<string, Sentence[]>();
  for (const name of new Set(records.map(({ treebank }) => treebank))) {
    const own = records.filter(({ treebank }) => treebank === name);
    const sentences = own.map(({ text, tokens }, index) => {
      const tagged = tokens.map(
        ([form, universal], at) => [form, tagOf(form, universal, tokens[at - 1]?.[1], conventions)] as const,
      );
      const located = locate(text, tagged);
      const { suffixes } = conventions;
      return { text, tokens: suffixes ? joinSuffixes(text, located, suffixes) : located, position: index / own.length };
    });
    treebanks.set(name, sentences);
  }
  return treebanks;
}

/** Where a treebank comes from, who labelled it, and its licence. */
export function creditOf(treebank: string): string {
  if (!Object.hasOwn(credits, treebank))
    throw new Error(`${treebank} needs its authors and licence in treebanks.json.`);
  const { licence, authors } = credits[treebank as keyof typeof credits];
  return `https://github.com/UniversalDependencies/UD_${treebank} (${licence}), by ${authors}.`;
}
