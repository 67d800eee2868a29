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

function tagOf(form: string, universal: string, participles: RegExp | undefined): number {
  const parts = universal.split('+');
  const tag = tagOfParts(parts.map((part) => TAGS[part] ?? Tag.Other));
  if (tag === Tag.Verb && participles?.test(form.toLowerCase())) return Tag.Participle;
  // A content word that holds a pronoun or opens a clause is no part of a term.
  return tag === Tag.Pronoun && /NOUN|PROPN|ADJ/.test(universal) ? Tag.Other : tag;
}

/** The sentences of a language's train file, by the name of their treebank. */
export function readTreebanks(code: string, participles?: RegExp): Map<string, Sentence[]> {
  const records = readCorpus<TreebankRecord>(`tagging/ud/${code}-train`);
  const treebanks = new Map<string, Sentence[]>();
  for (const name of new Set(records.map(({ treebank }) => treebank))) {
    const own = records.filter(({ treebank }) => treebank === name);
    const sentences = own.map(({ text, tokens }, index) => {
      const tagged = tokens.map(([form, universal]) => [form, tagOf(form, universal, participles)] as const);
      return { text, tokens: locate(text, tagged), position: index / own.length };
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
