import { type Document, firstStart, frequencyOf, PhraseIndex, type Phrases } from '@keygist/core';
import { optionError } from '@keygist/core/internal';
import { followsWord } from './neighbours.js';

/** About five megabytes of prose have this many. From there on, only single words become new candidates. */
const MOST_CANDIDATES = 1_000_000;
/** The words in all the sequences to look at. Sequences of three words never come to this, whatever the text. */
const MOST_WORK = 210_000_000;

/** The work grows with the square of `longest` where no punctuation ends the sequences. */
function checkWork(document: Document, longest: number): void {
  if (document.length * longest * longest <= MOST_WORK) return;
  let work = 0;
  for (let token = 0, reach = 0; token < document.length; token++) {
    reach = followsWord(document, token) ? Math.min(reach + 1, longest) : 1;
    work += (reach * (reach + 1)) / 2;
  }
  if (work <= MOST_WORK) return;
  throw optionError(
    'maxWords',
    (nameOf) =>
      `This text has too many sequences of up to ${longest} words for yake. Lower ${nameOf('maxWords')}, or split the text.`,
  );
}

/**
 * Every sequence of up to `longest` words in a chunk that neither starts nor ends with a stop word. Only the language's
 * own stop words may stand inside, since a caller adds one in order not to see it.
 */
export function slidingPhrases(document: Document, longest: number): Phrases {
  checkWork(document, longest);
  const index = new PhraseIndex(document);
  for (let start = 0; start < document.length; start++) {
    if (!document.content[start]) continue;
    index.add(start, start + 1);
    for (let last = start + 1; last < start + longest && followsWord(document, last); last++) {
      if (!document.content[last]) {
        if (!document.words[last].stop) break;
      } else if (index.count < MOST_CANDIDATES || index.find(start, last + 1) >= 0) {
        index.add(start, last + 1);
      }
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
