import { analyze, type Document, Tag, tagOfPenn } from '@keygist/core';
import { isNoun, isNounOrAdjective } from '@keygist/core/internal';
import { readCorpus, type TaggingRecord } from '@keygist/corpora';

/** A text with, for each token, the tags that count as right, a bit each. */
export interface Example {
  readonly document: Document;
  readonly allowed: Uint16Array;
}

interface Labelled {
  readonly form: string;
  readonly tag: number;
  readonly start: number;
  readonly end: number;
}

/** A sentence with its tokens as the treebank cuts them. */
export interface Sentence {
  readonly text: string;
  readonly tokens: readonly Labelled[];
}

const ANY_TAG = 0x7fff;

export function readSentences(names: readonly string[]): Sentence[] {
  const records = names.flatMap((name) => readCorpus<TaggingRecord>(`tagging/${name}`));
  return records
    .flatMap((record) => record.sentences)
    .map(({ text, tokens }) => {
      let end = 0;
      const located = tokens.flatMap(([form, penn]) => {
        const start = text.indexOf(form, end);
        if (start < 0 || start > end + 3) return [];
        end = start + form.length;
        return [{ form, tag: tagOfPenn(penn, form), start, end }];
      });
      return { text, tokens: located };
    });
}

/** The tag of a hyphenated word that the treebank splits, from those of its parts and of the word after it. */
function compoundTag(parts: readonly Labelled[], next: Labelled | undefined): number {
  const first = parts[0].tag;
  const last = parts[parts.length - 1].tag;
  if (isNounOrAdjective(last)) return last;
  if (last === Tag.Number) return isNoun(first) || first === Tag.Number ? first : Tag.Noun;
  if (last === Tag.Verb) return Tag.Verb;
  if (last === Tag.Participle || (next && isNounOrAdjective(next.tag))) return Tag.Adjective;
  return last === Tag.Adverb ? Tag.Adverb : Tag.Noun;
}

/** Cuts the sentence with our tokenizer, and gives each token the tag of the treebank's tokens that it covers. */
export function toExample({ text, tokens }: Sentence): Example {
  const document = analyze(text);
  const allowed = Uint16Array.from(document.words, (word, token) => {
    const end = document.ends[token];
    const parts = tokens.filter((part) => part.end > document.starts[token] && part.start < end);
    if (parts.length === 0) return ANY_TAG;
    const compound = parts.length > 1 && /[-–]/.test(word.text) && !word.possessive;
    const next = tokens.find((part) => part.start >= end);
    const tag = compound ? compoundTag(parts, next) : parts[0].tag;
    return tag === Tag.Punctuation ? ANY_TAG : 1 << tag;
  });
  return { document, allowed };
}

function capitalize(word: string): string {
  return word[0].toUpperCase() + word.slice(1);
}

/** Blanks what a headline leaves out, so that the other words keep their offsets. */
function abridge(text: string): string {
  return text.replace(/(?<=^| )(?:the|an?|is|are) |\.$/gi, (omitted) => ' '.repeat(omitted.length));
}

const RECASINGS: readonly ((text: string) => string)[] = [
  (text) => text.toLowerCase(),
  (text) => text.toUpperCase(),
  (text) => abridge(text).toUpperCase(),
  (text) => abridge(text).replace(/[a-z'’]+/gi, capitalize),
  (text) => abridge(text).replace(/[a-z'’]{4,}/gi, capitalize),
  (text) => text.replace(/^[a-z]|[a-z'’]{4,}/gi, capitalize).replace(/\.$/, ' '),
];

/** The text in lower case, in capitals or as a headline. */
export function recaseText(text: string, random: () => number): string {
  return RECASINGS[Math.floor(random() * RECASINGS.length)](text);
}

export function recase(sentence: Sentence, random: () => number): Sentence {
  const text = recaseText(sentence.text, random);
  return text.length === sentence.text.length ? { text, tokens: sentence.tokens } : sentence;
}

/** The sentence's noun phrases, less their determiners, as headings of their own. */
export function headingsOf({ text, tokens }: Sentence): Sentence[] {
  const headings: Sentence[] = [];
  for (let first = 0, last = 0; last < tokens.length; last++) {
    if (!isNounOrAdjective(tokens[last].tag)) first = last + 1;
    else if (tokens[last].tag === Tag.Noun && !isNounOrAdjective(tokens[last + 1]?.tag ?? Tag.Other)) {
      const { start } = tokens[first];
      const phrase = capitalize(text.slice(start, tokens[last].end));
      headings.push({ text: ' '.repeat(start) + phrase, tokens: tokens.slice(first, last + 1) });
    }
  }
  return headings;
}
