import { Tag, type Word } from '@keygist/core';
import { Casing, Flag, Kind, tagOfNonWord } from '@keygist/core/internal';
import { hashText, mix } from './hash.js';
import { Certainty, certaintyOf, entryOf, type Lexicon, possibleTags, UNKNOWN, usualTag } from './lexicon.js';

/** The places in a profile, which holds what the spelling alone says about a word. */
export const Field = {
  /** The word's `identityOf` if the lexicon has it, else its `Class`. Never 0. */
  Identity: 0,
  /** Its `Group`, with its possible tags and the certainty of the usual one. */
  Class: 1,
  /** Its usual tag, ending and form. */
  Group: 2,
  Casing: 3,
  /** Its tag if no context changes that, else `OPEN`. */
  Settled: 4,
  Usual: 5,
  /** The tags that it may be given, a bit each. */
  Candidates: 6,
  /** The usual tag of a compound's first part. */
  FirstPart: 7,
  /** The start of the room for the model's scores of the word on its own. */
  Scores: 8,
} as const;
export const PROFILE_SIZE = 16;
export const OPEN = -1;

/** The bits of a `Group` that hold its ending, and the values of those that hold its form. */
export const ENDING = 0x30;
export const Form = { Mask: 0xc0, Plain: 0, Compound: 0x40, Possessive: 0x80, Digits: 0xc0 } as const;

export const NOUNS_AND_ADJECTIVES = (1 << Tag.Noun) | (1 << Tag.ProperNoun) | (1 << Tag.Adjective);
const CONTENT_TAGS =
  NOUNS_AND_ADJECTIVES | (1 << Tag.Verb) | (1 << Tag.Participle) | (1 << Tag.Gerund) | (1 << Tag.Adverb);
const WORD_TAGS = (1 << Tag.Punctuation) - 1;

const JOINER = /[-\u2010\u2011–]/;
const JOINER_OR_DIGIT = /[-\u2010\u2011–\d]/;

export function identityOf(hash: number): number {
  return hash | (1 << 29);
}

function endingOf(lower: string): number {
  const last = lower[lower.length - 1];
  if (last === 's') return 'sui'.includes(lower[lower.length - 2]) ? 0 : 0x10;
  if (last === 'd') return lower.endsWith('ed') ? 0x20 : 0;
  return last === 'g' && lower.endsWith('ing') ? 0x30 : 0;
}

function formOf({ lower, possessive }: Word, known: boolean): number {
  if (possessive && !known) return Form.Possessive;
  if (!JOINER_OR_DIGIT.test(lower)) return Form.Plain;
  if (JOINER.test(lower)) return Form.Compound;
  return known ? Form.Plain : Form.Digits;
}

/** The entry of the part that decides an unknown word's tag: a compound's last, or a possessive's noun. */
function headEntry(lower: string, form: number, lexicon: Lexicon): number {
  if (form === Form.Possessive) return lexicon(hashText(lower, 0, lower.length - 2));
  return form === Form.Compound ? lexicon(hashText(lower.split(JOINER).at(-1) ?? lower)) : UNKNOWN;
}

/** A capital can make a name of any word, but hardly of "The" or "In"; capitals throughout can, as in "IT". */
function settledTag(entry: number, casing: number): number {
  if (certaintyOf(entry) !== Certainty.Always) return OPEN;
  const usual = usualTag(entry);
  return casing === Casing.Lower || (casing === Casing.Capitalized && usual > Tag.Auxiliary) ? usual : OPEN;
}

/** Function words are all in the lexicon, so no other word is taken for one. */
function candidatesOf(own: number, form: number, numeral: boolean): number {
  if (form === Form.Possessive) return (1 << Tag.Noun) | (1 << Tag.ProperNoun);
  if (form === Form.Digits) return NOUNS_AND_ADJECTIVES | (1 << Tag.Number);
  if (form === Form.Compound) return numeral ? 1 << Tag.Number : CONTENT_TAGS;
  return own === UNKNOWN ? CONTENT_TAGS : WORD_TAGS;
}

function writeWordProfile(word: Word, lexicon: Lexicon, profiles: Int32Array, at: number): void {
  const { lower, casing } = word;
  const hash = hashText(lower);
  const own = lexicon(hash);
  const form = formOf(word, own !== UNKNOWN);
  const entry = own === UNKNOWN ? headEntry(lower, form, lexicon) : own;
  const usual = usualTag(entry);
  const firstPart = form === Form.Compound ? usualTag(lexicon(hashText(lower, 0, lower.search(JOINER)))) : Tag.Other;
  const group = usual | endingOf(lower) | form;
  const wordClass = group | (possibleTags(entry) << 8) | (Math.min(certaintyOf(entry), Certainty.Mostly) << 14);
  profiles[at + Field.Identity] = identityOf(own === UNKNOWN ? wordClass : hash);
  profiles[at + Field.Class] = wordClass;
  profiles[at + Field.Group] = group;
  profiles[at + Field.Casing] = casing;
  profiles[at + Field.Settled] = settledTag(own, casing);
  profiles[at + Field.Usual] = usual;
  profiles[at + Field.Candidates] = candidatesOf(own, form, firstPart === Tag.Number && usual === Tag.Number);
  profiles[at + Field.FirstPart] = firstPart;
}

/** Writes the profile of a token's word into `profiles` at `at`. All numbers look alike, and so do all addresses. */
export function writeProfile(word: Word, flags: number, lexicon: Lexicon, profiles: Int32Array, at: number): void {
  const kind = flags & Flag.Kind;
  if (kind === Kind.Word) return writeWordProfile(word, lexicon, profiles, at);
  const tag = tagOfNonWord(flags);
  profiles[at + Field.Identity] = identityOf(kind === Kind.Punctuation ? hashText(word.lower) : kind);
  profiles[at + Field.Class] = profiles[at + Field.Group] = entryOf(tag, Certainty.Always, 0);
  profiles[at + Field.Settled] = profiles[at + Field.Usual] = tag;
}

export const WORD_FEATURES = 10;

/** Writes the hashes of the features that need no context, for a word whose profile is at `at`. */
export function writeWordFeatures({ lower }: Word, profiles: Int32Array, at: number, features: Int32Array): void {
  const group = profiles[at + Field.Group];
  const form = group & Form.Mask;
  const known = Number(profiles[at + Field.Usual] !== Tag.Other);
  const { length } = lower;
  const opening = form === Form.Compound ? lower.search(JOINER) : Math.min(3, length);
  features[0] = mix(1, profiles[at + Field.Identity]);
  features[1] = mix(2, profiles[at + Field.Class]);
  features[2] = mix(3, group | (profiles[at + Field.FirstPart] << 8));
  features[3] = mix(4 + known, hashText(lower, length - 1));
  features[4] = mix(6 + known, hashText(lower, length - 2));
  features[5] = mix(8, hashText(lower, length - 3));
  features[6] = mix(9, hashText(lower, length - 4));
  features[7] = mix(10 + form, hashText(lower, 0, opening));
  features[8] = mix(11, Math.min(length, 6) | (known << 3) | (profiles[at + Field.Casing] << 4));
  features[9] = mix(12, profiles[at + Field.Identity] ^ profiles[at + Field.Casing]);
}
