import { analyze, type Document, type Language, Tag } from '@keygist/core';
import { isNoun, isNounOrAdjective, isWord } from '@keygist/core/internal';
import { CONTINUATION } from '../model.js';

/** A text with, for each token, the labels that count as right, a bit each. */
export interface Example {
  readonly document: Document;
  readonly allowed: Uint16Array;
  /** Where it stands in its source, from 0 up to 1. Examples that stand near each other share rare words. */
  readonly position: number;
}

export interface LabelledToken {
  readonly tag: number;
  readonly start: number;
  readonly end: number;
}

/** A sentence with its tokens as the treebank cuts them. */
export interface Sentence {
  readonly text: string;
  readonly tokens: readonly LabelledToken[];
  readonly position: number;
}

const ANY_TAG = 0x7fff;
/** The most white space that is looked past for a token. */
const WIDEST_GAP = 3;

/** Finds each form in the text, in order. One that is not where it should be is left out. */
export function locate(text: string, tokens: readonly (readonly [form: string, tag: number])[]): LabelledToken[] {
  let end = 0;
  return tokens.flatMap(([form, tag]) => {
    const start = text.indexOf(form, end);
    if (start < 0 || start > end + WIDEST_GAP) return [];
    end = start + form.length;
    return [{ tag, start, end }];
  });
}

/** The tag of an English kind of hyphenated word, from those of its parts and of the word after it. */
function compoundTag(parts: readonly LabelledToken[], next: LabelledToken | undefined): number {
  const first = parts[0].tag;
  const last = parts[parts.length - 1].tag;
  if (isNounOrAdjective(last)) return last;
  if (last === Tag.Number) return isNoun(first) || first === Tag.Number ? first : Tag.Noun;
  if (last === Tag.Verb) return Tag.Verb;
  if (last === Tag.Pronoun && !isNounOrAdjective(first)) return first;
  if (last === Tag.Participle || (next && isNounOrAdjective(next.tag))) return Tag.Adjective;
  return last === Tag.Adverb ? Tag.Adverb : Tag.Noun;
}

/** The tags that decide a word of several parts, such as a preposition joined to its noun, the strongest first. */
const DECIDING_TAGS = [Tag.Verb, Tag.Participle, Tag.Auxiliary, Tag.Pronoun, Tag.Noun, Tag.ProperNoun, Tag.Adjective];

/** The tag of a word that is written as one and labelled in parts. A noun that holds a pronoun is no part of a term. */
export function tagOfParts(tags: readonly number[]): number {
  const deciding = DECIDING_TAGS.find((tag) => tags.includes(tag)) ?? tags[0];
  return deciding === Tag.Pronoun && tags.some(isNounOrAdjective) ? Tag.Other : deciding;
}

function labelOf(document: Document, token: number, tokens: readonly LabelledToken[], joins: boolean): number {
  const { text, possessive } = document.words[token];
  const [start, end] = [document.starts[token], document.ends[token]];
  const parts = tokens.filter((part) => part.end > start && part.start < end);
  if (parts.length === 0) return Tag.Punctuation;
  if (joins && token > 0 && parts[0].start < document.ends[token - 1] && isWord(document, token - 1))
    return CONTINUATION;
  // A possessive has its noun's tag, and a contraction its first word's.
  if (parts.length === 1 || possessive) return parts[0].tag;
  if (/[-–]/.test(text)) return compoundTag(parts, tokens[tokens.indexOf(parts[0]) + parts.length]);
  return /['’]/.test(text) || document.language.possessives ? parts[0].tag : tagOfParts(parts.map(({ tag }) => tag));
}

/** Cuts the sentence with our tokenizer, and labels each token by the treebank's tokens that it covers. */
export function toExample({ text, tokens, position }: Sentence, language: Language, joins = false): Example {
  const document = analyze(text, { language });
  const allowed = Uint16Array.from(document.words, (_, token) => {
    const label = labelOf(document, token, tokens, joins);
    return label === Tag.Punctuation ? ANY_TAG : 1 << label;
  });
  return { document, allowed, position };
}
