import { copyOfBytes } from '../arrays.js';
import { type Document, withContent } from '../document/document.js';
import { perToken, remember } from '../document/memo.js';
import { Tag, type Tagger, tagsOf } from '../tagging/tagger.js';

const generalIn = perToken(({ lower }, { language }) => language.generalAdjectives.has(lower));

/** The general adjectives that the text has only once before the same word. */
function findPassingAdjectives(document: Document, tags: Uint8Array): number[] {
  const { terms, termCount } = document;
  const isGeneral = generalIn(document);
  const pairOf = (token: number): number => terms[token] * termCount + terms[token + 1];
  const found: number[] = [];
  const counts = new Map<number, number>();
  for (let token = 0; token + 1 < tags.length; token++) {
    if (tags[token] !== Tag.Adjective || !isGeneral(token)) continue;
    found.push(token);
    counts.set(pairOf(token), (counts.get(pairOf(token)) ?? 0) + 1);
  }
  return found.filter((token) => counts.get(pairOf(token)) === 1);
}

/**
 * The document with the general adjectives that open a phrase made stop words: "significant" in "significant
 * savings". One that the text repeats before the same word is part of a term, as in "general relativity", and stays.
 */
export function withoutGeneralAdjectives(document: Document, tagger: Tagger | undefined): Document {
  const tags = tagsOf(document, tagger);
  const found = remember(document, tags, (original) => findPassingAdjectives(original, tags));
  if (found.length === 0) return document;
  const content = copyOfBytes(document.content);
  for (const token of found) {
    const opens = token === 0 || !content[token - 1] || tags[token - 1] !== Tag.Adjective;
    if (opens && content[token + 1]) content[token] = 0;
  }
  return withContent(document, content);
}
