import { type Document, firstStart, frequencyOf, PhraseIndex, type Phrases } from '@keygist/core';
import { followsWord } from './neighbours.js';

/**
 * Every sequence of up to `longest` words in a chunk that neither starts nor ends with a stop word. Only the language's
 * own stop words may stand inside, since a caller adds one in order not to see it.
 */
export function slidingPhrases(document: Document, longest: number): Phrases {
  const index = new PhraseIndex(document);
  for (let start = 0; start < document.length; start++) {
    if (!document.content[start]) continue;
    index.add(start, start + 1);
    for (let last = start + 1; last < start + longest && followsWord(document, last); last++) {
      if (document.content[last]) index.add(start, last + 1);
      else if (!document.words[last].stop) break;
    }
  }
  return index.toPhrases();
}

/** Whether the same content word adjoins every occurrence, `shift` tokens from its start. */
function isAlwaysExtended(document: Document, phrases: Phrases, phrase: number, shift: number): boolean {
  const { terms, content } = document;
  const first = firstStart(phrases, phrase) + shift;
  for (let at = phrases.offsets[phrase]; at < phrases.offsets[phrase + 1]; at++) {
    const token = phrases.starts[at] + shift;
    const adjoins = followsWord(document, shift < 0 ? token + 1 : token);
    if (!adjoins || !content[token] || terms[token] !== terms[first]) return false;
  }
  return true;
}

/**
 * Whether the phrase only ever stands inside one longer phrase, as "sea mining" may in "deep sea mining". A repeated
 * phrase of the `longest` length is spared, because no candidate could take its place.
 */
export function isFragment(document: Document, phrases: Phrases, phrase: number, longest: number): boolean {
  const length = phrases.lengths[phrase];
  if (length === longest && frequencyOf(phrases, phrase) > 1) return false;
  return isAlwaysExtended(document, phrases, phrase, -1) || isAlwaysExtended(document, phrases, phrase, length);
}
