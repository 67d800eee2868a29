import { uint8Array } from '../arrays.js';
import { type Document, withContent } from '../document/document.js';
import { perWord } from '../document/memo.js';
import { Tag, type Tagger, tagsOf } from '../tagging/tagger.js';

const generalIn = perWord(({ lower }, { language }) => language.generalAdjectives.has(lower));

/**
 * The document with the general adjectives that open a phrase made stop words: "significant" in "significant
 * savings". One that the text repeats before the same word is part of a term, as in "general relativity", and stays.
 */
export function withoutGeneralAdjectives(document: Document, tagger: Tagger | undefined): Document {
  const { terms, words, termCount } = document;
  const tags = tagsOf(document, tagger);
  const isGeneral = generalIn(document);
  const pairOf = (token: number): number => terms[token] * termCount + terms[token + 1];
  const found: number[] = [];
  for (let token = 0; token + 1 < document.length; token++) {
    if (tags[token] === Tag.Adjective && isGeneral(words[token])) found.push(token);
  }
  if (found.length === 0) return document;
  const counts = new Map<number, number>();
  for (const token of found) counts.set(pairOf(token), (counts.get(pairOf(token)) ?? 0) + 1);
  const content = uint8Array(document.length);
  content.set(document.content);
  for (const token of found) {
    const opens = !content[token - 1] || tags[token - 1] !== Tag.Adjective;
    if (opens && content[token + 1] && counts.get(pairOf(token)) === 1) content[token] = 0;
  }
  return withContent(document, content);
}
