import type { Document } from '@keygist/core';
import { continues } from '@keygist/core/internal';
import type { Roles } from './roles.js';

const LONGEST = 6;

/** A noun with its modifiers, any of which may have a particle: "automatic top up limit". */
const NOUN = '(?:(?:[NJjEGn]|[NJV]P){0,3}(?:N9?|[NJV]P))';
const VERB = '(?:[VEG]P?|LP)';
const ACTION = `(?:(?:${VERB}|L)D?${NOUN})`;
const STATE = `(?:T?J|${VERB}[TA]?)`;
/** Some languages deny in two words: "n'est pas". */
const NOT = 'X?!a?X?!?';

interface Shape {
  readonly pattern: RegExp;
  /** How much such a phrase tells a reader. */
  readonly worth: number;
  /** The roles that show, if one comes next, that it is cut short. */
  readonly cutBy: string;
}

function shape(pattern: string, worth: number, cutBy = ''): Shape {
  return { pattern: new RegExp(`^(?:${pattern})$`), worth, cutBy };
}

/** The phrases that read well alone. The first that fits counts. */
const SHAPES = [
  // refund; declined; expire
  shape('N', 0.5),
  shape('[EG]', 0.3),
  shape('[VJ]', 0.15),
  // card not working, didn't receive my refund, no sound
  shape(`${NOUN}${NOT}(?:${STATE}|j)!?|(?:!a?X?|X!a?(?=[VL]))${ACTION}|0${NOUN}`, 1.3),
  // not working, can't log in, does not fit
  shape(`!a?X?!?${STATE}!?|X!a?[VL]P|X!a?V`, 1),
  // exchange rate
  shape(NOUN, 1),
  // top up failed, transfer is pending, charged twice, too small
  shape(`${NOUN}(?:X{0,2}a?${STATE}|Xa?j)!?|${VERB}[T!]|TJ`, 1.1, 'DNnJjS9'),
  // cancel my transfer, ATM kept my card, source of funds
  shape(`N?${ACTION}|(?:${NOUN}|${VERB})RD?${NOUN}`, 1),
];

/** Far fewer sequences of roles are met than this, and each again and again. */
const MOST_REMEMBERED = 50_000;
const known = new Map<Roles, Shape | null>();

function shapeOf(roles: Roles): Shape | null {
  let found = known.get(roles);
  if (found === undefined) {
    if (known.size > MOST_REMEMBERED) known.clear();
    known.set(roles, (found = SHAPES.find(({ pattern }) => pattern.test(roles)) ?? null));
  }
  return found;
}

/** A phrase's last role and the next one, where it would lose a particle, a negation, or the word that it modifies. */
const CUT = /.P|[NJjn9]N|JJ|V!|![VEGLJjXa]/;
/** A negation, and what may stand between it and the verb that it denies: "isn't my card working". */
const DENIAL = /![aAXSD]*[NJjnP]*a?$/;
const HAS_PREDICATE = /^[VEGL]|[VEGLJj][PTA]?$/;

/** Without all of its negation, a phrase would say the opposite of the text. */
function losesNegation(phrase: Roles, before: Roles): boolean {
  if (phrase.includes('!')) return /!X?$/.test(before);
  return DENIAL.test(before) && HAS_PREDICATE.test(phrase);
}

/** A bare verb whose auxiliary is left outside: how do "cards work", it does "not fit". */
function losesAuxiliary(phrase: Roles, before: Roles): boolean {
  return /[NP]a?VP?$|^!a?[VL]/.test(phrase) && /XD?[NJjnP]*$/.test(before);
}

/** Visits each range of tokens that reads as a whole phrase, with its worth. */
export function forEachPhrase(
  document: Document,
  roles: Roles,
  visit: (start: number, end: number, worth: number) => void,
): void {
  for (let start = 0; start < roles.length; start++) {
    if (!'NJjnVEGL!0TX'.includes(roles[start])) continue;
    const before = continues(document, start) ? roles.slice(Math.max(0, start - LONGEST), start) : '';
    for (let end = start + 1; end <= start + LONGEST; end++) {
      const phrase = roles.slice(start, end);
      const next = (continues(document, end) && roles[end]) || '.';
      const found = shapeOf(phrase);
      const whole = found && !found.cutBy.includes(next) && !CUT.test(roles[end - 1] + next);
      if (whole && !losesNegation(phrase, before) && !losesAuxiliary(phrase, before)) visit(start, end, found.worth);
      if (next === '.' || next === 'S') break;
    }
  }
}
