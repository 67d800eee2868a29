import { type Document, int32Array, Tag } from '@keygist/core';
import { isNoun, isNounOrAdjective, uint8Array } from '@keygist/core/internal';
import { findPhrasalVerbs } from './phrasal-verbs.js';

/** What a member of a run may do in a phrase. */
export const Member = { Opens: 1, Closes: 2 } as const;
const HEAD = Member.Opens | Member.Closes;

/** A word counts as a noun everywhere if this share of its occurrences are tagged as one. */
const NOUN_SHARE = 1 / 3;

/**
 * Nouns are heads, and so, since taggers err, is any word that the document often uses as a noun. So is an -ing form
 * that no auxiliary makes a verb. Adjectives and participles only modify.
 */
export function markMembers(document: Document, tags: Uint8Array, termCounts: Int32Array): Uint8Array {
  const { content, terms, length } = document;
  const nounCounts = int32Array(document.termCount);
  const members = uint8Array(length);
  const isOftenNoun = (token: number): boolean => nounCounts[terms[token]] >= NOUN_SHARE * termCounts[terms[token]];
  for (let token = 0; token < length; token++) if (isNoun(tags[token])) nounCounts[terms[token]]++;
  for (let token = 0; token < length; token++) {
    if (!content[token]) continue;
    const tag = tags[token];
    if (isNoun(tag) || isOftenNoun(token) || (tag === Tag.Gerund && tags[token - 1] !== Tag.Auxiliary)) {
      members[token] = HEAD;
    } else if (tag === Tag.Adjective || tag === Tag.Participle || tag === Tag.Gerund) {
      // Straight after a noun and before no other, it is more likely a mistagged noun: "phase diagram", "control signal".
      const mistagged = tag === Tag.Adjective && isNoun(tags[token - 1]) && !isNounOrAdjective(tags[token + 1]);
      members[token] = mistagged ? HEAD : Member.Opens;
    }
  }
  for (const verb of findPhrasalVerbs(document, tags)) {
    if (!members[verb]) continue;
    members[verb] = Member.Opens;
    members[verb + 1] = Member.Closes;
  }
  return members.includes(HEAD) || members.includes(Member.Closes) ? members : content.map((word) => word * HEAD);
}
