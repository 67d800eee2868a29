import { type Document, int32Array, Tag } from '@keygist/core';
import { Casing, isNoun } from '@keygist/core/internal';

/**
 * A text uses a word in one way, so the tag of a word that the lexicon lacks yields to most of its term's tokens: a verb or
 * an adjective among nouns becomes a noun, and a noun among verbs a verb. `guessed` lists the tokens of such words.
 */
export function agree({ terms, termCount, words }: Document, labels: Uint8Array, guessed: readonly number[]): void {
  const nounLeads = int32Array(termCount);
  const verbLeads = int32Array(termCount);
  for (let token = 0; token < labels.length; token++) {
    nounLeads[terms[token]] += isNoun(labels[token]) ? 1 : -1;
    verbLeads[terms[token]] += labels[token] === Tag.Verb ? 1 : -1;
  }
  for (const token of guessed) {
    const label = labels[token];
    if (nounLeads[terms[token]] > 0 && (label === Tag.Verb || label === Tag.Adjective)) {
      labels[token] = words[token].casing === Casing.Lower ? Tag.Noun : Tag.ProperNoun;
    } else if (verbLeads[terms[token]] > 0 && label === Tag.Noun) labels[token] = Tag.Verb;
  }
}
