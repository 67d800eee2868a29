import { Kind } from '@keygist/tokenizer';
import { uint8Array } from '../arrays.js';
import { type Document, kindOf } from '../document/document.js';
import { KeygistError, optionError } from '../errors.js';
import { remember } from '../document/memo.js';

/** Coarse parts of speech. A possessive such as Parkinson's has its noun's tag, and a contraction its first word's. */
export const Tag = {
  Other: 0,
  Noun: 1,
  ProperNoun: 2,
  Adjective: 3,
  /** A main verb in any form but the next two. */
  Verb: 4,
  /** Penn's VBN: distributed. */
  Participle: 5,
  /** Penn's VBG: computing. */
  Gerund: 6,
  Adverb: 7,
  Auxiliary: 8,
  Determiner: 9,
  Pronoun: 10,
  Preposition: 11,
  Conjunction: 12,
  Particle: 13,
  Number: 14,
  Punctuation: 15,
} as const;

export interface Tagger {
  readonly name: string;
  /** The code of the one language that it knows. */
  readonly language: string;
  /** A `Tag` for each of the document's tokens. */
  tag(document: Document): Uint8Array;
  /** Where the tokenizer may cut the language's words: 1 for each token that continues the word before it. */
  joins?(document: Document): Uint8Array | undefined;
}

export function isNoun(tag: number): boolean {
  return tag === Tag.Noun || tag === Tag.ProperNoun;
}

export function isNounOrAdjective(tag: number): boolean {
  return tag >= Tag.Noun && tag <= Tag.Adjective;
}

const TAG_OF_KIND = new Uint8Array(4);
TAG_OF_KIND[Kind.Word] = Tag.Noun;
TAG_OF_KIND[Kind.Number] = Tag.Number;
TAG_OF_KIND[Kind.Punctuation] = Tag.Punctuation;

function tagByKind(document: Document): Uint8Array {
  const tags = uint8Array(document.length);
  for (let token = 0; token < tags.length; token++) tags[token] = TAG_OF_KIND[kindOf(document, token)];
  return tags;
}

/**
 * Each token's `Tag`, computed on first use and kept. With no tagger every word counts as a noun, which leaves stop
 * words and punctuation to bound the phrases.
 */
export function tagsOf(document: Document, tagger: Tagger | undefined): Uint8Array {
  if (!tagger) return remember(document, tagByKind, tagByKind);
  return remember(document, tagger, (original) => {
    const tags = tagger.tag(original);
    if (tags?.length === original.length) return tags;
    throw new KeygistError('INVALID_TAGGER', `The tagger ${tagger.name} must return one tag for each token.`);
  });
}

/** Tags each of `others` as `done` has been, so that the tagger's weights are read while they are in the cache. */
export function tagAlike(done: Document, others: readonly Document[]): void {
  const taggers = done.memo.flatMap(({ key }) => ('tag' in key ? [key as Tagger] : []));
  for (const other of others) if (other.language === done.language) for (const tagger of taggers) tagsOf(other, tagger);
}

/** The caller's tagger, which must suit the document; else the method's own, if that does. */
export function chooseTagger(document: Document, given?: Tagger, own?: Tagger): Tagger | undefined {
  const { code, name } = document.language;
  if (given && given.language !== code) {
    throw optionError(
      'tagger',
      (nameOf) => `The tagger ${given.name} does not know ${name}. Leave ${nameOf('tagger')} out.`,
    );
  }
  return given ?? (own?.language === code ? own : undefined);
}
