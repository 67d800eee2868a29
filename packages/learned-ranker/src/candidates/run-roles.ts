import { type Document, int32Array, Tag } from '@keygist/core';
import { continues, endsRun, isNoun, isNounOrAdjective, perToken, Role, uint8Array } from '@keygist/core/internal';
import { findPhrasalVerbs } from './phrasal-verbs.js';

const HEAD = Role.Opens | Role.Closes;

/** A word counts as a noun everywhere if this share of its occurrences are tagged as one. */
const NOUN_SHARE = 1 / 3;

/** "Yesterday" is tagged as a noun, and would run into the phrase before it: "I rang the landlord yesterday". */
const timeAdverbsIn = perToken(({ text }, { language }) => language.timeAdverbs.has(text));

/**
 * Nouns are heads, and so, since taggers err, is any word that the document often uses as a noun. So is an -ing form
 * that no auxiliary makes a verb. Adjectives and participles only modify.
 */
export function rolesInRuns(document: Document, tags: Uint8Array, termCounts: Int32Array): Uint8Array {
  const { content, terms, length } = document;
  const nounCounts = int32Array(document.termCount);
  const roles = uint8Array(length);
  const isOftenNoun = (token: number): boolean => nounCounts[terms[token]] >= NOUN_SHARE * termCounts[terms[token]];
  for (let token = 0; token < length; token++) if (isNoun(tags[token])) nounCounts[terms[token]]++;
  for (let token = 0; token < length; token++) {
    if (!content[token]) continue;
    const tag = tags[token];
    if (isNoun(tag) || isOftenNoun(token) || (tag === Tag.Gerund && tags[token - 1] !== Tag.Auxiliary)) {
      roles[token] = HEAD;
    } else if (tag === Tag.Adjective || tag === Tag.Participle || tag === Tag.Gerund) {
      // Straight after a noun and before no other, it is more likely a mistagged noun: "phase diagram", "control signal".
      const mistagged = tag === Tag.Adjective && isNoun(tags[token - 1]) && !isNounOrAdjective(tags[token + 1]);
      roles[token] = mistagged ? HEAD : Role.Opens;
    }
  }
  if (!roles.includes(HEAD)) roles.set(content.map((word) => word * HEAD));
  for (const verb of findPhrasalVerbs(document, tags, roles)) {
    roles[verb] = Role.Opens;
    roles[verb + 1] = Role.Closes;
  }
  const isTimeAdverb = timeAdverbsIn(document);
  for (let token = 1; token < length; token++) {
    if (!roles[token] || !continues(document, token) || endsRun(document, token - 1)) continue;
    roles[token] = roles[token - 1] && isTimeAdverb(token) ? 0 : roles[token] | Role.Bound;
  }
  return roles;
}
