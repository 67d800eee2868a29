import { analyze, type Document, type Language, Tag } from '@keygist/core';
import { isWord } from '@keygist/core/internal';
import { CONTINUATION, type TaggerModel } from '../model.js';
import { readerOf } from '../tagger.js';
import type { Example } from './examples.js';

export interface KeyphraseText {
  readonly title?: string;
  readonly text: string;
  readonly keyphrases?: readonly string[];
  /** Where its title's words start, and its text's, if another segmenter has cut them. */
  readonly wordStarts?: readonly [title: ReadonlySet<number>, text: ReadonlySet<number>];
}

const HEAD = (1 << Tag.Noun) | (1 << Tag.ProperNoun);
const MODIFIER = HEAD | (1 << Tag.Adjective) | (1 << Tag.Adverb);
const LONGEST_PHRASE = 4;
const LONGEST_CUT_PHRASE = 7;

/** The labels that fit the word at `index` in a noun phrase of `length` words. */
function fittingLabels({ adjectivesAfter }: Language, joins: boolean, index: number, length: number): number {
  if (joins) return HEAD | (index < length - 1 ? 1 << Tag.Adjective : 0) | (index > 0 ? 1 << CONTINUATION : 0);
  if (adjectivesAfter) return index === 0 ? HEAD | (1 << Tag.Adjective) : MODIFIER | (1 << Tag.Participle);
  return index === length - 1 ? HEAD : MODIFIER;
}

/** Corrects the labels of each keyphrase of several content words to those of a noun phrase. */
function correct(document: Document, allowed: Uint16Array, keyphrase: string, joins: boolean): void {
  const { words, content, language } = document;
  const parts = analyze(keyphrase, { language }).words;
  if (parts.length < (joins ? 1 : 2) || parts.length > (joins ? LONGEST_CUT_PHRASE : LONGEST_PHRASE)) return;
  // A piece of a word may look like a stop word.
  const spells = (lower: string, token: number): boolean =>
    words[token]?.lower === lower && (joins || content[token] === 1);
  for (let start = 0; start < words.length; start++) {
    if (!parts.every(({ lower }, index) => spells(lower, start + index))) continue;
    // After a particle, the first word may well be a verb: to control performance.
    for (let index = !joins && allowed[start - 1] === 1 << Tag.Particle ? 1 : 0; index < parts.length; index++) {
      // In a term, what looks like a stop word is a piece of the next word, or of the last.
      const bound = index > 0 && (parts[index - 1].stop || (parts[index].stop && index === parts.length - 1));
      const fitting = joins && bound ? 1 << CONTINUATION : fittingLabels(language, joins, index, parts.length);
      allowed[start + index] = allowed[start + index] & fitting || fitting;
    }
  }
}

/** Where a verb looks like its noun, one that follows a noun may well end a term. No label is taught for it. */
function doubtVerbs(allowed: Uint16Array): void {
  for (let token = 1; token < allowed.length; token++) {
    if (allowed[token] === 1 << Tag.Verb && allowed[token - 1] & (HEAD | (1 << CONTINUATION)))
      allowed[token] |= 1 << Tag.Noun;
  }
}

/** Lets another segmenter overrule the first model on which tokens continue a word. */
function rejoin(document: Document, allowed: Uint16Array, wordStarts: readonly ReadonlySet<number>[]): void {
  for (let token = 0; token < allowed.length; token++) {
    const opens = wordStarts[Number(token >= document.bodyToken)].has(document.starts[token]);
    if (!opens && isWord(document, token)) allowed[token] = 1 << CONTINUATION;
    else if (allowed[token] === 1 << CONTINUATION) allowed[token] = MODIFIER | (1 << Tag.Verb);
  }
}

/** Texts of a kind that the treebanks lack, labelled by a first model and corrected by their keyphrases. */
export function labelByKeyphrases(texts: readonly KeyphraseText[], language: Language, model: TaggerModel): Example[] {
  const reader = readerOf(model);
  return texts.map(({ title, text, keyphrases = [], wordStarts }, index) => {
    const document = analyze({ title, text }, { language });
    const allowed = Uint16Array.from(reader.read(document), (label) => 1 << label);
    if (wordStarts) rejoin(document, allowed, wordStarts);
    if (model.joins) doubtVerbs(allowed);
    for (const keyphrase of keyphrases) correct(document, allowed, keyphrase, model.joins);
    return { document, allowed, position: index / texts.length };
  });
}
