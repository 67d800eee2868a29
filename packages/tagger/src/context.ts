import { Tag } from '@keygist/core';
import { Casing, isNounOrAdjective } from '@keygist/core/internal';
import { mix } from './hash.js';
import { LISTED_TAGS } from './lexicon.js';
import type { Settings } from './model.js';
import { Clause, ENDING, Field, Form, GROUP_BITS, NOUNS_AND_ADJECTIVES, USUAL } from './profiles.js';

const TEMPLATES = 18;
const LEAN_TEMPLATES = 12;
const PAIR_TEMPLATES = 3;
/** A longer sentence is read in stretches of this many tokens. */
export const STRETCH = 256;
/** How far past a word its features look. */
const LOOKAHEAD = 8;

/** How a sentence uses capitals, which decides what one capital means. */
const Style = { Prose: 0, Title: 1, Upper: 2, Lower: 3 } as const;

const VERB_SIGNS = (1 << Tag.Verb) | (1 << Tag.Auxiliary) | (1 << Tag.Pronoun) | (1 << Tag.Particle);
const BEFORE_VERBS = (1 << Tag.Auxiliary) | (1 << Tag.Pronoun) | (1 << Tag.Particle);
/** The bit of a word's `Class` that lists a verb among its tags. */
const MAY_BE_VERB = 1 << (GROUP_BITS + LISTED_TAGS.indexOf(Tag.Verb));

/** The hash of a template's number, which is below 64, with a value of up to 24 bits and one of up to 30. */
function feature(template: number, small: number, large: number): number {
  return mix(template | (small << 6), large);
}

/** A sentence while it is being tagged. Its tokens are counted from 1. */
export class Context {
  readonly features: Int32Array;
  /** Where each token's profile is. Beyond each end lies the first profile, which is all zeros. */
  readonly places = new Int32Array(STRETCH + 3);
  private profiles: Int32Array = new Int32Array(0);
  private length = 0;
  private style = 0;
  private punctuated = 0;
  private clause = 0;
  /** The last three tags, four bits each. */
  private history = 0;

  constructor({ lean, joins }: Settings) {
    this.features = new Int32Array(lean ? LEAN_TEMPLATES : TEMPLATES + (joins ? PAIR_TEMPLATES : 0));
  }

  /** Begins a sentence, once its `places` are written. */
  open(profiles: Int32Array, length: number): void {
    this.profiles = profiles;
    this.length = length;
    this.places[length + 1] = this.places[length + 2] = 0;
    this.style = this.findStyle();
    this.punctuated = Number(this.usualAt(length) === Tag.Punctuation);
    this.clause = Clause.Opening;
    this.history = 0xfff;
  }

  /** Moves past a token that has been given `tag`. `opens` is its profile's. */
  advance(tag: number, opens: number): void {
    this.history = ((this.history << 4) | tag) & 0xfff;
    const clause = tag === Tag.Conjunction && opens === 0 ? Clause.Continued : opens - 1;
    if (tag === Tag.Verb || tag === Tag.Auxiliary) this.clause = Clause.HasVerb;
    else if (clause === Clause.Continued ? this.clause === Clause.HasVerb : clause >= 0 && tag !== Tag.Determiner) {
      this.clause = clause;
    }
  }

  /** The token's possible tags. A compound before a noun modifies it, unless it stands as in "we fine-tune models". */
  candidates(token: number): number {
    const { profiles } = this;
    const at = this.places[token];
    const candidates = profiles[at + Field.Candidates];
    if ((profiles[at + Field.Group] & Form.Mask) !== Form.Compound) return candidates;
    const modifies = isNounOrAdjective(this.usualAt(token + 1));
    const mayBeVerb = BEFORE_VERBS & (1 << (this.history & 15));
    return modifies && !mayBeVerb ? candidates & NOUNS_AND_ADJECTIVES || candidates : candidates;
  }

  /** Fills `features` with the hashes of what surrounds the token. */
  describe(token: number): void {
    const { profiles, places, features, history } = this;
    const at = places[token];
    const before = places[token - 1];
    const after = places[token + 1];
    const word = profiles[at + Field.Identity];
    const lastWord = profiles[before + Field.Identity];
    const nextWord = profiles[after + Field.Identity];
    const wordClass = profiles[at + Field.Class];
    const group = profiles[at + Field.Group];
    const nextGroup = profiles[after + Field.Group];
    const ending = group & ENDING;
    const lastTag = history & 15;
    const last = lastTag | (profiles[before + Field.Group] & ~USUAL);
    const casing = profiles[at + Field.Casing] | (this.style << 2) | (Number(token === 1) << 4);
    const clause = this.clause | (this.verbAhead(token) << 2) | (this.punctuated << 6);
    features[0] = feature(20, 0, history & 0xff);
    features[1] = feature(21, lastTag, word);
    features[2] = feature(22, 0, lastWord);
    features[3] = feature(23, 0, profiles[after + Field.Class]);
    features[4] = feature(24, group, nextGroup);
    features[5] = feature(25, nextGroup, profiles[places[token + 2] + Field.Group]);
    features[6] = feature(26, ending | lastTag, nextGroup);
    features[7] = feature(27, nextGroup & USUAL, word);
    features[8] = feature(28, ending, lastWord);
    features[9] = feature(29, group, casing);
    features[10] = feature(30, ending | (last << 8), clause);
    features[11] = feature(31, (wordClass & MAY_BE_VERB) | this.clause | (lastTag << 2), nextWord);
    if (features.length === LEAN_TEMPLATES) return;
    const casings = casing | (profiles[before + Field.Casing] << 5) | (profiles[after + Field.Casing] << 7);
    features[12] = feature(32, last, wordClass);
    features[13] = feature(33, 0, nextWord);
    features[14] = feature(34, casings, Number(lastTag === Tag.ProperNoun));
    features[15] = feature(35, ending, history);
    features[16] = feature(36, lastWord & 0xffffff, word);
    features[17] = feature(37, nextWord & 0xffffff, word);
  }

  /** Adds the lexicon's entries for the words that the token would spell with the one before, and with the one after. */
  describePairs(withLast: number, withNext: number): void {
    const { features, history } = this;
    features[TEMPLATES] = feature(38, history & 15, withLast);
    features[TEMPLATES + 1] = feature(39, 0, withNext);
    features[TEMPLATES + 2] = feature(40, Math.sign(withLast), Math.sign(withNext));
  }

  private usualAt(token: number): number {
    return this.profiles[this.places[token] + Field.Group] & USUAL;
  }

  /** The usual tag of the next word that is a verb or is likely to come before one; `Other` if none is near. */
  private verbAhead(token: number): number {
    const last = Math.min(this.length, token + LOOKAHEAD);
    for (let next = token + 1; next <= last; next++) {
      const usual = this.usualAt(next);
      if (VERB_SIGNS & (1 << usual)) return usual;
    }
    return Tag.Other;
  }

  private findStyle(): number {
    const { profiles, places } = this;
    let seen = 0;
    let lowerContent = false;
    for (let token = 1; token <= this.length; token++) {
      const at = places[token];
      if (profiles[at + Field.Candidates] === 0) continue;
      const casing = profiles[at + Field.Casing];
      seen |= 1 << casing;
      lowerContent ||= casing === Casing.Lower && this.usualAt(token) < Tag.Adverb;
      if (lowerContent && seen !== 1 << Casing.Lower) return Style.Prose;
    }
    if (seen === 1 << Casing.Lower) return Style.Lower;
    return seen === 1 << Casing.Upper ? Style.Upper : Style.Title;
  }
}
