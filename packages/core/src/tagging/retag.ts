import { copyOfBytes, int32Array, uint8Array } from '../arrays.js';
import { continues, type Document } from '../document/document.js';
import { isNoun, isNounOrAdjective, Tag } from './tagger.js';

const OFTEN = 5;

/** Visits each token that passes `test`, if another that does has the same term and the same one `side` tokens away. */
function forEachRepeatedPair(
  { terms, termCount }: Document,
  side: number,
  test: (token: number) => boolean,
  visit: (token: number) => void,
): void {
  const firstOfPair = new Map<number, number>();
  for (let token = 0; token < terms.length; token++) {
    if (!test(token)) continue;
    const pair = terms[token] * termCount + terms[token + side];
    const first = firstOfPair.get(pair);
    if (first === undefined) firstOfPair.set(pair, token);
    else [first, token].forEach((repeated) => visit(repeated));
  }
}

/** Makes an adjective of each participle that the text repeats beside the same noun. */
function retagParticiples(document: Document, tags: Uint8Array): void {
  const side = document.language.adjectivesAfter ? -1 : 1;
  const isBesideNoun = (token: number): boolean => tags[token] === Tag.Participle && tags[token + side] === Tag.Noun;
  forEachRepeatedPair(document, side, isBesideNoun, (token) => (tags[token] = Tag.Adjective));
}

/** Makes a noun of each verb or adjective that could not open a phrase, yet is repeated before the same word of one. */
function retagOpeners(document: Document, tags: Uint8Array): void {
  const { adjectivesBefore, verbalNouns } = document.language;
  function mayOpen(token: number): boolean {
    const tag = tags[token];
    if (tag === Tag.Adjective) return !adjectivesBefore && isNoun(tags[token + 1]);
    return (tag === Tag.Noun || (verbalNouns && tag === Tag.Verb)) && isNounOrAdjective(tags[token + 1]);
  }
  forEachRepeatedPair(document, 1, mayOpen, (token) => (tags[token] = Tag.Noun));
}

/** Makes an adjective of each prefix that the text repeats before the same word, and of that word if it is a verb. */
function retagPrefixes(document: Document, tags: Uint8Array, members: Uint8Array): void {
  const { words, language } = document;
  const isPrefix = (token: number): boolean =>
    !members[token] && members[token + 1] === 1 && language.termPrefixes.has(words[token].lower);
  forEachRepeatedPair(document, 1, isPrefix, (token) => {
    members[token] = 1;
    tags[token] = Tag.Adjective;
    if (tags[token + 1] === Tag.Verb) tags[token + 1] = Tag.Adjective;
  });
}

/**
 * Korean treebanks tag a noun by its role: 도서관에서 is an adverb, as 실제로 is. Makes a noun of each such word with a
 * particle that follows a bare noun, that the text has used as a noun before, or that it uses often.
 */
function retagCases(document: Document, tags: Uint8Array): void {
  const { words, terms, termCount } = document;
  const counts = int32Array(termCount);
  const wasNoun = uint8Array(termCount);
  for (let token = 0; token < tags.length; token++) counts[terms[token]]++;
  for (let token = 0; token < tags.length; token++) {
    const term = terms[token];
    if ((tags[token] === Tag.Adverb || tags[token] === Tag.Conjunction) && words[token].after > 0) {
      const followsNoun = continues(document, token) && isNoun(tags[token - 1]);
      if (followsNoun || wasNoun[term] || counts[term] >= OFTEN) tags[token] = Tag.Noun;
    } else if (isNoun(tags[token])) wasNoun[term] = 1;
  }
}

/** Makes a verb of each common noun that stands before a light verb. */
function retagBeforeLightVerbs({ words }: Document, tags: Uint8Array, verbMakers: RegExp): void {
  for (let token = 1; token < tags.length; token++) {
    if (tags[token - 1] === Tag.Noun && !isNounOrAdjective(tags[token]) && verbMakers.test(words[token].lower))
      tags[token - 1] = Tag.Verb;
  }
}

/** The tags as noun phrases need them, where the rest of the text or the language's grammar knows better. */
export function retag(document: Document, tags: Uint8Array, members: Uint8Array): Uint8Array {
  const { language } = document;
  const retagged = copyOfBytes(tags);
  if (language.participles) retagParticiples(document, retagged);
  if (language.verbalNouns || !language.adjectivesBefore) retagOpeners(document, retagged);
  if (language.verbMakers) retagBeforeLightVerbs(document, retagged, language.verbMakers);
  if (language.doubtfulSuffixes) retagCases(document, retagged);
  if (language.termPrefixes.size > 0) retagPrefixes(document, retagged, members);
  return retagged;
}
