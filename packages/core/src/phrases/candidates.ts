import { float64Array, uint8Array } from '../arrays.js';
import { continues, type Document } from '../document/document.js';
import { PhraseIndex } from './phrase-index.js';
import { firstStart, frequencyOf, type Phrases, type ScoredPhrases, sumTermScores } from './phrases.js';
import { endsRun, Role, rolesOf } from '../tagging/shape.js';
import { type Tagger, tagsOf } from '../tagging/tagger.js';

/** A longer run is a list or a table that has lost its punctuation, so it is cut. */
const LONGEST_RUN = 10;

/** The unbroken runs of the tokens that `members` marks, as phrases. */
export function runsOf(document: Document, members: Uint8Array): Phrases {
  const index = new PhraseIndex(document);
  for (let start = 0; start < members.length; start++) {
    if (!members[start]) continue;
    const limit = Math.min(start + LONGEST_RUN, members.length);
    let end = start + 1;
    while (end < limit && members[end] && continues(document, end) && !endsRun(document, end - 1)) end++;
    index.add(start, end);
    start = end - 1;
  }
  return index.toPhrases();
}

/** Marks the content words whose tag passes `test`. */
export function markByTag(document: Document, tagger: Tagger | undefined, test: (tag: number) => boolean): Uint8Array {
  const tags = tagsOf(document, tagger);
  const members = uint8Array(document.length);
  for (let token = 0; token < members.length; token++)
    if (document.content[token] && test(tags[token])) members[token] = 1;
  return members;
}

/** Runs of words between stop words and punctuation. */
export function phrasesBetweenStopWords(document: Document): Phrases {
  return runsOf(document, document.content);
}

/** The end of the longest noun phrase from `start` up to `limit` with at most one link, which is not loose; else 0. */
function phraseEnd(roles: Uint8Array, start: number, limit: number): number {
  let end = 0;
  let headed = false;
  let linked = false;
  for (let token = start; token < limit && (token === start || roles[token] & Role.Bound); token++) {
    const role = roles[token];
    if (role & Role.Link) {
      if (linked || !headed || role & Role.Loose) break;
      linked = true;
      headed = false;
    }
    headed ||= (role & Role.Head) !== 0;
    if (headed && role & Role.Closes) end = token + 1;
  }
  return end;
}

/**
 * The longest noun phrases, in the shape that the language gives them: in English, any number of adjectives and then one
 * or more nouns. The only stop word in one is a link, such as "de". With no tagger, they are the runs between stop words.
 */
export function nounPhrases(document: Document, tagger: Tagger | undefined): Phrases {
  if (!tagger) return phrasesBetweenStopWords(document);
  const roles = rolesOf(document, tagger);
  const index = new PhraseIndex(document);
  for (let start = 0; start < roles.length; start++) {
    const end = roles[start] & Role.Opens ? phraseEnd(roles, start, Math.min(start + LONGEST_RUN, roles.length)) : 0;
    if (end === 0) continue;
    index.add(start, end);
    start = end - 1;
  }
  return index.toPhrases();
}

/**
 * Scores a phrase by the sum, over its words, of degree over frequency (Rose et al., 2010). A word's frequency is its
 * count in the phrases, and its degree is the summed length of those phrases. A link counts for nothing.
 */
export function scoreByDegreeOverFrequency(document: Document, phrases: Phrases): ScoredPhrases {
  const { terms, termCount, content } = document;
  const degrees = float64Array(termCount);
  const frequencies = float64Array(termCount);
  for (let phrase = 0; phrase < phrases.count; phrase++) {
    const start = firstStart(phrases, phrase);
    const end = start + phrases.lengths[phrase];
    const frequency = frequencyOf(phrases, phrase);
    let length = 0;
    for (let token = start; token < end; token++) length += content[token];
    for (let token = start; token < end; token++) {
      frequencies[terms[token]] += frequency;
      degrees[terms[token]] += frequency * length * content[token];
    }
  }
  for (let term = 0; term < termCount; term++) degrees[term] /= frequencies[term] || 1;
  return sumTermScores(document, phrases, degrees);
}
