import { continues, endsRun, Flag, isWord, Kind, kindOf, Role } from '@keygist/core/internal';
import type { Reading } from './candidates.js';
import { isCapitalized } from './edges.js';
import type { Visit } from './long-texts.js';
import { isUsualLink, leastForLink } from './viable.js';

const MOST_WORDS = 5;
const MOST_UNTAGGED_WORDS = 4;
const MOST_LINK_WORDS = 2;
const LONGEST_LINK_WORD = 3;
const LONGEST_NUMBER = 4;

/** A run takes in a short number, as in "type 2 diabetes", and stops at a common noun's possessive. */
function runEnd({ document, roles }: Reading, start: number): number {
  let end = start + 1;
  for (; continues(document, end) && !endsRun(document, end - 1); end++) {
    if (roles[end]) continue;
    const number = kindOf(document, end) === Kind.Number && document.words[end].text.length <= LONGEST_NUMBER;
    if (!number || !roles[end - 1]) break;
  }
  return end;
}

/** Only a name ends in a number: Apollo 11. */
function canEnd({ document, roles }: Reading, last: number): boolean {
  return roles[last] ? (roles[last] & Role.Closes) !== 0 : isCapitalized(document, last - 1);
}

/** Whether the stop words from `start` up to `end` may join two runs, as in "rate of return". After a possessive there are none. */
function links({ document, tagger, termCounts }: Reading, start: number, end: number): boolean {
  if (end - start > MOST_LINK_WORDS || !continues(document, end) || document.flags[start] & Flag.Attached) return false;
  for (let token = start; token < end; token++) {
    if (document.content[token] || !isWord(document, token) || !continues(document, token)) return false;
    if (document.words[token].text.length > LONGEST_LINK_WORD) return false;
  }
  const least = leastForLink(document, start, end);
  const mayBeTerm = termCounts[document.terms[start - 1]] >= least && termCounts[document.terms[end]] >= least;
  return mayBeTerm || isUsualLink(document, tagger !== undefined, start, end);
}

/**
 * Visits every part of every run of nouns and their modifiers, and each two runs that a short link joins. Of those, each side is its
 * whole run, or only its word next to the link.
 */
export function forEachRunPart(reading: Reading, visit: Visit): void {
  const { roles } = reading;
  const mostWords = reading.tagger ? MOST_WORDS : MOST_UNTAGGED_WORDS;
  const offer = (start: number, end: number): void => {
    if (end - start <= mostWords + 1 && roles[start] & Role.Opens && canEnd(reading, end - 1)) visit(start, end);
  };
  for (let start = 0, before = 0, beforeEnd = 0; start < roles.length; start++) {
    if (!roles[start]) continue;
    const end = runEnd(reading, start);
    for (let from = start; from < end; from++) {
      for (let to = from + 1; to <= end && to <= from + mostWords; to++) offer(from, to);
    }
    if (beforeEnd > 0 && canEnd(reading, beforeEnd - 1) && links(reading, beforeEnd, start)) {
      offer(before, end);
      if (beforeEnd - before > 1) offer(beforeEnd - 1, end);
      if (end - start > 1) offer(before, start + 1);
      if (end - start > 1 && beforeEnd - before > 1) offer(beforeEnd - 1, start + 1);
    }
    before = start;
    beforeEnd = end;
    start = end - 1;
  }
}
