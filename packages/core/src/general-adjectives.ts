import { uint8Array } from './arrays.js';
import { type Document, withContent } from './document.js';
import { perWord } from './memo.js';
import { Tag, type Tagger, tagsOf } from './tagger.js';

/** English adjectives that judge or count a thing and do not say what kind it is. */
const GENERAL = new Set(
  `additional appropriate available basic certain common complete considerable conventional corresponding current detailed
  different effective efficient entire essential excellent existing extensive following fundamental future general good
  great important interesting key large latest little main major necessary new novel numerous original overall particular
  possible potential powerful practical present previous promising proposed recent relevant resulting significant similar
  simple small special specific substantial successful sufficient suitable traditional typical unique useful usual various
  whole wide`.split(/\s+/),
);

const generalIn = perWord(({ lower }, { language }) => language.code === 'en' && GENERAL.has(lower));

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
