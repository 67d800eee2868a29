import { type Document, frequencyOf, int32Array, PhraseIndex, Tag } from '@keygist/core';
import { continues, isNoun, uint8Array } from '@keygist/core/internal';

/** A word and its neighbour are a term if they stand together in this share of its occurrences. */
const LEAST_COHESION = 1 / 3;

/**
 * Where a verb names its action with no change of form, as in 数据挖掘, tags cannot tell a term from a clause. These are
 * the tags with each word made a noun where the text repeats it from the title, or repeats it beside the same word.
 */
export function withVerbsInTerms(document: Document, tags: Uint8Array, termCounts: Int32Array): Uint8Array {
  const { content, terms, length } = document;
  const index = new PhraseIndex(document);
  const pairAfter = int32Array(length).fill(-1);
  for (let token = 0; token + 1 < length; token++) {
    if (content[token] && content[token + 1] && continues(document, token + 1))
      pairAfter[token] = index.add(token, token + 2);
  }
  const pairs = index.toPhrases();
  const holds = (pair: number, token: number): boolean =>
    pair >= 0 && frequencyOf(pairs, pair) >= Math.max(2, LEAST_COHESION * termCounts[terms[token]]);
  const changed = uint8Array(length);
  for (let token = 0; token < length; token++) {
    const titular = token < document.bodyToken && termCounts[terms[token]] > 1;
    const inTerm = titular || holds(pairAfter[token], token) || holds(pairAfter[token - 1], token);
    changed[token] = content[token] && inTerm && !isNoun(tags[token]) ? Tag.Noun : tags[token];
  }
  return changed;
}
