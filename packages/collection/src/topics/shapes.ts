import type { Document } from '@keygist/core';
import { continues } from '@keygist/core/internal';
import type { Roles } from './roles.js';

const LONGEST = 6;

/** A noun with its modifiers, any of which may have a particle: "automatic top up limit". */
const NOUN = '(?:(?:[NJjEGn]|[NJV]P){0,3}(?:N9?|[NJV]P)|[NJ]{1,2}n)';
const VERB = '(?:[VEG]P?|LP)';
const NEGATED = 'X?!a?X?';
const STATE = `(?:T?J|${VERB}[TA]?)`;

/** The phrases that read well alone, each with how much it tells a reader. The first that fits counts. */
const SHAPES = (
  [
    // refund
    ['N', 0.5],
    // declined
    ['[EG]', 0.4],
    ['[VJ]', 0.3],
    // card not working, can't log in, didn't receive my refund
    [`${NOUN}${NEGATED}(?:${STATE}|j)|${NEGATED}${STATE}|${NEGATED}(?:${VERB}|L)D?${NOUN}|0${NOUN}`, 1.3],
    // exchange rate
    [NOUN, 1],
    // top up failed, transfer is pending, charged twice, too small
    [`${NOUN}(?:X{0,2}a?${STATE}|Xa?j)!?|${VERB}[T!]|TJ`, 1.1],
    // cancel my transfer, source of funds
    [`(?:${VERB}|L)D?${NOUN}|(?:${NOUN}|${VERB})RD?${NOUN}`, 1],
  ] as const
).map(([shape, worth]) => ({ pattern: new RegExp(`^(?:${shape})$`), worth }));

/** There are few sequences of roles, and each is met again and again. */
const worths = new Map<Roles, number>();

function worthOf(roles: Roles): number {
  let worth = worths.get(roles);
  if (worth === undefined) {
    if (worths.size > 50_000) worths.clear();
    worths.set(roles, (worth = SHAPES.find(({ pattern }) => pattern.test(roles))?.worth ?? 0));
  }
  return worth;
}

/** Cut off before its particle, its negation or the noun that it modifies, a phrase is a fragment. */
function endsEarly(last: string, next: string): boolean {
  return (
    next === 'P' ||
    (next === 'N' && 'NJjn9'.includes(last)) ||
    (next === 'J' && last === 'J') ||
    (next === '!' && last === 'V')
  );
}

/** A negation and what may stand between it and the word that it denies: "isn't my card working". */
const DENIED = /![aAXSD]*(?:[NJjnP]*[Nn]P?a?)?$/;

/** Without its negation, a phrase would say the opposite of the text. */
function losesNegation(roles: Roles, start: number, end: number): boolean {
  const phrase = roles.slice(start, end);
  const predicate = phrase.search(/[VEGL](?!P?N)|[Jj]$|^[VL]/);
  return (
    predicate >= 0 && !/!/.test(phrase) && DENIED.test(roles.slice(Math.max(0, start - LONGEST), start + predicate))
  );
}

/** Visits each range of tokens that reads as a whole phrase, with its worth. */
export function forEachPhrase(
  document: Document,
  roles: Roles,
  visit: (start: number, end: number, worth: number) => void,
): void {
  for (let start = 0; start < roles.length; start++) {
    if (!'NJjnVEGL!0T'.includes(roles[start])) continue;
    for (let end = start + 1; end <= start + LONGEST; end++) {
      const next = (continues(document, end) && roles[end]) || '.';
      const worth = endsEarly(roles[end - 1], next) ? 0 : worthOf(roles.slice(start, end));
      if (worth > 0 && !losesNegation(roles, start, end)) visit(start, end, worth);
      if (next === '.' || next === 'S') break;
    }
  }
}
