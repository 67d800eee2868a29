import { analyze, type Document, Tag } from '@keygist/core';
import { type KeyphraseRecord, readCorpus } from '@keygist/corpora';
import type { Reader } from '../src/reader.js';
import { type Example, recaseText } from './examples.js';

const HEAD = (1 << Tag.Noun) | (1 << Tag.ProperNoun);
const MODIFIER = HEAD | (1 << Tag.Adjective) | (1 << Tag.Adverb);
const LONGEST_PHRASE = 4;

/** Corrects the tags of each keyphrase of several content words to those of a noun phrase. */
function correct(document: Document, allowed: Uint16Array, keyphrases: readonly string[]): void {
  const { words, content } = document;
  for (const keyphrase of keyphrases) {
    const parts = keyphrase.toLowerCase().split(' ');
    if (parts.length < 2 || parts.length > LONGEST_PHRASE) continue;
    for (let start = 0; start < words.length; start++) {
      if (!parts.every((part, index) => content[start + index] && words[start + index].lower === part)) continue;
      // After "to", the first word may well be a verb: to control performance.
      for (let index = words[start - 1]?.lower === 'to' ? 1 : 0; index < parts.length; index++) {
        const fitting = index === parts.length - 1 ? HEAD : MODIFIER;
        allowed[start + index] = allowed[start + index] & fitting || fitting;
      }
    }
  }
}

/** Scientific text, which the treebanks lack, tagged by `reader` and corrected by its keyphrases. */
export function labelAbstracts(names: readonly string[], reader: Reader): Example[] {
  return names
    .flatMap((name) => readCorpus<KeyphraseRecord>(`keyphrases/${name}`))
    .map(({ title, text, keyphrases }) => {
      const document = analyze({ title, text });
      const allowed = Uint16Array.from(reader.read(document), (tag) => 1 << tag);
      correct(document, allowed, keyphrases);
      return { document, allowed };
    });
}

/** An abstract's title alone, recased. */
export function recaseTitle({ document, allowed }: Example, random: () => number): Example[] {
  const title = analyze(recaseText(document.title, random));
  if (title.length === 0 || title.length !== document.bodyToken) return [];
  return [{ document: title, allowed: allowed.slice(0, title.length) }];
}
