import { type Document, Tag } from '@keygist/core';
import { continues, isNoun, perToken, stemmerOf } from '@keygist/core/internal';
import { perLanguage } from './per-language.js';

/** For each particle, the stems of the verbs that take it. */
const verbsByParticle = perLanguage((language) => {
  const table = new Map<string, Set<string>>();
  for (const entry of language.phrasalVerbs) {
    const [verb, particle] = entry.split('-');
    table.getOrInsert(particle, new Set()).add(language.stem(verb));
  }
  return table;
});

const verbsTaking = perToken(({ lower }, { language }) => verbsByParticle(language).get(lower) ?? false);

/** Whether the tags alone show a phrasal verb: one that is used as a verb, or as a subject, as in "the level up failed". */
function isTaggedAsPhrasal(tags: Uint8Array, verb: number): boolean {
  if (tags[verb + 1] !== Tag.Particle) return false;
  return !isNoun(tags[verb]) || tags[verb + 2] === Tag.Verb || tags[verb + 2] === Tag.Auxiliary;
}

/** The first token of each verb that its particle follows. In "the sign in the window", the articles show that it is none. */
export function findPhrasalVerbs(document: Document, tags: Uint8Array, roles: Uint8Array): number[] {
  const { words, content, length } = document;
  if (document.language.phrasalVerbs.size === 0) return [];
  const verbsOf = verbsTaking(document);
  const found: number[] = [];
  for (let verb = 0; verb + 1 < length; verb++) {
    if (!roles[verb] || content[verb + 1] || tags[verb + 1] === Tag.Punctuation) continue;
    const verbs = verbsOf(verb + 1);
    if (!verbs || !continues(document, verb + 1)) continue;
    if (tags[verb - 1] === Tag.Determiner && tags[verb + 2] === Tag.Determiner) continue;
    if (isTaggedAsPhrasal(tags, verb) || verbs.has(stemmerOf(document)(words[verb]))) found.push(verb);
  }
  return found;
}
