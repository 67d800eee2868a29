import { type Document, type Language, perWord, Tag, type Tagger, tagsOf } from '@keygist/core';
import { continues } from '@keygist/core/internal';

/**
 * What a token can be in a topic's phrase, as one letter, so that a phrase's shape is a regular expression:
 *
 *     N noun               V verb         X auxiliary          P particle
 *     n vague noun         E participle   ! negation           R preposition
 *     J adjective          G gerund       0 "no" before a noun D noun marker
 *     j general adjective  L light verb   T degree word        S pronoun
 *     9 number             A adverb       a stop-word adverb   . anything else
 */
export type Roles = string;

const ROLE_OF_CONTENT: Readonly<Record<number, string>> = {
  [Tag.Noun]: 'N',
  [Tag.ProperNoun]: 'N',
  [Tag.Adjective]: 'J',
  [Tag.Verb]: 'V',
  [Tag.Participle]: 'E',
  [Tag.Gerund]: 'G',
  [Tag.Adverb]: 'A',
};

const ROLE_OF_FUNCTION: Readonly<Record<number, string>> = {
  [Tag.Auxiliary]: 'X',
  [Tag.Preposition]: 'R',
  [Tag.Adverb]: 'a',
  [Tag.Pronoun]: 'S',
  [Tag.Number]: '9',
};

const ROLE_OF_NEGATION: Readonly<Record<number, string>> = {
  [Tag.Determiner]: '0',
  [Tag.Preposition]: '0',
  [Tag.Pronoun]: 'S',
};

export function isNegation(lower: string, { negations }: Language): boolean {
  // People often leave the apostrophe out: "doesnt".
  return negations.has(lower) || negations.has(`${lower.slice(0, -1)}'${lower.slice(-1)}`);
}

/** The role that the language's lists give a word, should its place bear that out. */
const listedRoles = perWord(({ lower, key }, { language }): string => {
  if (isNegation(lower, language)) return '!';
  if (language.verbParticles.has(lower)) return 'P';
  if (language.nounMarkers.has(lower)) return 'D';
  if (language.degreeWords.has(lower)) return 'T';
  if (language.vagueWords.has(key) || language.vagueWords.has(lower)) return 'n';
  if (language.generalAdjectives.has(lower)) return 'j';
  return language.lightVerbs.has(lower) || language.lightVerbs.has(language.stem(lower)) ? 'L' : '';
});

/** "log in" and "log in to", but not "money in my account". */
function isParticle(document: Document, tags: Uint8Array, token: number): boolean {
  if (tags[token] !== Tag.Preposition || !continues(document, token + 1)) return true;
  const next = tags[token + 1];
  return next === Tag.Punctuation || next === Tag.Auxiliary || (next >= Tag.Preposition && next <= Tag.Particle);
}

function roleOf(document: Document, tags: Uint8Array, token: number, listed: string): string {
  const tag = tags[token];
  if (listed === '!') return ROLE_OF_NEGATION[tag] ?? '!';
  if (listed === 'P') return isParticle(document, tags, token) ? 'P' : 'R';
  if (listed === 'D' || listed === 'T') return listed;
  if (listed === 'L' && tag >= Tag.Verb && tag <= Tag.Gerund) return 'L';
  if (!document.content[token]) return ROLE_OF_FUNCTION[tag] ?? '.';
  const role = ROLE_OF_CONTENT[tag] ?? ROLE_OF_FUNCTION[tag] ?? '.';
  if (role === 'N' && (listed === 'n' || listed === 'L')) return 'n';
  return role === 'J' && listed === 'j' ? 'j' : role;
}

/** With no tagger, every content word is a noun. */
export function rolesOf(document: Document, tagger: Tagger | undefined): Roles {
  const tags = tagsOf(document, tagger);
  const listedRoleOf = listedRoles(document);
  return document.words.map((word, token) => roleOf(document, tags, token, listedRoleOf(word))).join('');
}
