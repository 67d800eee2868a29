import { Tag, type Word } from '@keygist/core';
import { Casing, Kind, tagOfNonWord } from '@keygist/core/internal';
import { hashText, mix } from './hash.js';
import {
  Certainty,
  certaintyOf,
  guessEntry,
  hashKey,
  type Lexicon,
  possibleTags,
  UNKNOWN,
  usualTag,
} from './lexicon.js';
import type { Settings } from './model.js';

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
  /** The `Clause` that it opens, plus one, or 0. */
  Opens: 5,
  /** The tags that it may be given, a bit each. */
  Candidates: 6,
  /** The usual tag of a compound's first part. */
  FirstPart: 7,
  /** The start of the room for the model's scores of the word on its own. */
  Scores: 8,
} as const;
export const PROFILE_SIZE = 16;
export const OPEN = -1;

/** What has been read of the clause so far. */
export const Clause = { Opening: 0, Subordinate: 1, HasVerb: 2, Continued: 3 } as const;

/** The bits of a `Group` that hold its usual tag and its ending, and the values of those that hold its form. */
export const USUAL = 0xf;
export const ENDING = 0xf0;
export const Form = {
  Mask: 0x700,
  Known: 0,
  Compound: 0x100,
  Possessive: 0x200,
  Digits: 0x300,
  Unknown: 0x400,
} as const;
export const GROUP_BITS = 11;

export const NOUNS_AND_ADJECTIVES = (1 << Tag.Noun) | (1 << Tag.ProperNoun) | (1 << Tag.Adjective);
const CONTENT_TAGS =
  NOUNS_AND_ADJECTIVES | (1 << Tag.Verb) | (1 << Tag.Participle) | (1 << Tag.Gerund) | (1 << Tag.Adverb);
const WORD_TAGS = (1 << Tag.Punctuation) - 1;

const JOINER = /[-\u2010\u2011–]/;
const JOINER_OR_DIGIT = /[-\u2010\u2011–\d]/;

function identityOf(hash: number): number {
  return hash | (1 << 29);
}

function formOf({ lower, possessive }: Word, known: boolean): number {
  if (possessive && !known) return Form.Possessive;
  if (!JOINER_OR_DIGIT.test(lower)) return known ? Form.Known : Form.Unknown;
  if (JOINER.test(lower)) return Form.Compound;
  return known ? Form.Known : Form.Digits;
}

/** The entry of what decides an unknown word's tag: a compound's last part, its host, its other forms, or its suffix. */
function headEntry({ lower, key, casing, before, after }: Word, form: number, lexicon: Lexicon, lean: boolean): number {
  if (form === Form.Possessive) return lexicon(hashText(lower, 0, lower.length - 2));
  let entry = UNKNOWN;
  if (form === Form.Compound) entry = lexicon(hashText(lower.split(JOINER).at(-1) ?? lower));
  else if (before + after > 0) entry = lexicon(hashText(lower, before, lower.length - after));
  if (entry === UNKNOWN && !lean) entry = lexicon(hashKey(key));
  return entry === UNKNOWN ? guessEntry(lower, casing !== Casing.Lower, lexicon) : entry;
}

/** A capital can make a name of any word, but hardly of "The" or "In"; capitals throughout can, as in "IT". */
function settledTag(entry: number, casing: number): number {
  if (certaintyOf(entry) !== Certainty.Always) return OPEN;
  const usual = usualTag(entry);
  return casing === Casing.Lower || (casing === Casing.Capitalized && usual > Tag.Auxiliary) ? usual : OPEN;
}

/** Function words are nearly all in the lexicon, so no other word is taken for one. */
function candidatesOf(form: number, numeral: boolean): number {
  if (form === Form.Possessive) return (1 << Tag.Noun) | (1 << Tag.ProperNoun);
  if (form === Form.Digits) return NOUNS_AND_ADJECTIVES | (1 << Tag.Number);
  if (form === Form.Compound) return numeral ? 1 << Tag.Number : CONTENT_TAGS;
  return form === Form.Unknown ? CONTENT_TAGS | (1 << Tag.Number) | (1 << Tag.Other) : WORD_TAGS;
}

/** Writes the profiles of one language's words. */
export class Profiler {
  private readonly lexicon: Lexicon;
  private readonly lean: boolean;
  private readonly endings: readonly string[];
  private readonly subordinators: readonly string[];

  constructor(lexicon: Lexicon, { endings, subordinators, lean }: Settings) {
    this.lean = lean;
    this.lexicon = lexicon;
    this.endings = endings;
    this.subordinators = subordinators;
  }

  /** Writes a profile into zeroed room at `at`. All numbers look alike, and so do all addresses. */
  write(word: Word, kind: number, profiles: Int32Array, at: number): void {
    if (kind === Kind.Word) return this.writeWord(word, profiles, at);
    const { lower } = word;
    profiles[at + Field.Identity] = identityOf(kind === Kind.Punctuation ? hashText(lower) : kind);
    profiles[at + Field.Class] = profiles[at + Field.Group] = tagOfNonWord(kind) | Form.Mask;
    profiles[at + Field.Settled] = tagOfNonWord(kind);
    if (lower === ',') profiles[at + Field.Opens] = Clause.Continued + 1;
    if (lower === ':' || lower === ';') profiles[at + Field.Opens] = Clause.Opening + 1;
  }

  private writeWord(word: Word, profiles: Int32Array, at: number): void {
    const { lexicon } = this;
    const { lower, casing } = word;
    const hash = hashText(lower);
    const own = lexicon(hash);
    const form = formOf(word, own !== UNKNOWN);
    const entry = own === UNKNOWN ? headEntry(word, form, lexicon, this.lean) : own;
    const usual = usualTag(entry);
    const firstPart = form === Form.Compound ? usualTag(lexicon(hashText(lower, 0, lower.search(JOINER)))) : Tag.Other;
    const group = usual | (this.endingOf(lower) << 4) | form;
    const certainty = Math.min(certaintyOf(entry), Certainty.Mostly);
    const wordClass = group | ((possibleTags(entry) | (certainty << 6)) << GROUP_BITS);
    profiles[at + Field.Identity] = identityOf(own === UNKNOWN ? wordClass : hash);
    profiles[at + Field.Class] = wordClass;
    profiles[at + Field.Group] = group;
    profiles[at + Field.Casing] = casing;
    profiles[at + Field.Settled] = settledTag(own, casing);
    profiles[at + Field.Opens] = this.subordinators.includes(lower) ? Clause.Subordinate + 1 : 0;
    profiles[at + Field.Candidates] = candidatesOf(form, firstPart === Tag.Number && usual === Tag.Number);
    profiles[at + Field.FirstPart] = firstPart;
  }

  private endingOf(lower: string): number {
    const { endings } = this;
    if (endings.length === 0) return Math.min(lower.length, 4);
    const last = lower.charCodeAt(lower.length - 1);
    for (let index = 0; index < endings.length; index++) {
      const ending = endings[index];
      if (ending.charCodeAt(ending.length - 1) === last && lower.endsWith(ending)) return index + 1;
    }
    return 0;
  }
}

const WORD_TEMPLATES = 12;
const LEAN_WORD_TEMPLATES = 9;

/** Room for a word's own features. */
export function wordFeaturesOf(lean: boolean): Int32Array {
  return new Int32Array(lean ? LEAN_WORD_TEMPLATES : WORD_TEMPLATES);
}

/** Writes the hashes of the features that need no context, for a word whose profile is at `at`. */
export function writeWordFeatures({ lower }: Word, profiles: Int32Array, at: number, features: Int32Array): void {
  const group = profiles[at + Field.Group];
  const form = group & Form.Mask;
  const known = Number(form === Form.Known);
  const { length } = lower;
  // A short word may be Chinese, whose first character says as much as three letters do.
  const opening = form === Form.Compound ? lower.search(JOINER) : length > 3 ? 3 : 1;
  features[0] = mix(1, profiles[at + Field.Identity]);
  features[1] = mix(2, profiles[at + Field.Class]);
  features[2] = mix(3, group | (profiles[at + Field.FirstPart] << GROUP_BITS));
  features[3] = mix(4 + known, hashText(lower, length - 1));
  features[4] = mix(6 + known, hashText(lower, length - 2));
  features[5] = mix(8, hashText(lower, length - 3));
  features[6] = mix(9, hashText(lower, length - 4));
  features[7] = mix(10 + (form & Form.Compound), hashText(lower, 0, opening));
  features[8] = mix(11, Math.min(length, 6) | (known << 3) | (profiles[at + Field.Casing] << 4));
  if (features.length === LEAN_WORD_TEMPLATES) return;
  features[9] = mix(12, hashText(lower, 0, Math.min(2, length)));
  features[10] = mix(13, mix(lower.charCodeAt(0), group & (USUAL | Form.Mask)));
  features[11] = mix(14, hashText(lower, 0, Math.min(5, length)));
}
