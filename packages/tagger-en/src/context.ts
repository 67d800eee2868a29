import { Tag } from '@keygist/core';
import { Casing, isNounOrAdjective } from '@keygist/core/internal';
import { hashText, mix } from './hash.js';
import { ENDING, Field, Form, identityOf, NOUNS_AND_ADJECTIVES } from './profiles.js';

const CONTEXT_FEATURES = 16;
/** How far past a word its features look. */
const LOOKAHEAD = 8;

/** How a sentence uses capitals, which decides what one capital means. */
const Style = { Prose: 0, Title: 1, Upper: 2, Lower: 3 } as const;
/** What has been read of the clause so far. */
const Clause = { Opening: 0, Subordinate: 1, HasVerb: 2, Continued: 3 } as const;

const [COLON, SEMICOLON, COMMA, THAT, WHICH] = [':', ';', ',', 'that', 'which'].map((text) =>
  identityOf(hashText(text)),
);
const VERB_SIGNS = (1 << Tag.Verb) | (1 << Tag.Auxiliary) | (1 << Tag.Pronoun) | (1 << Tag.Particle);
const BEFORE_VERBS = (1 << Tag.Auxiliary) | (1 << Tag.Pronoun) | (1 << Tag.Particle);

/** A sentence while it is being tagged. */
export class Context {
  readonly features = new Int32Array(CONTEXT_FEATURES);
  private profiles: Int32Array = new Int32Array(0);
  /** Where each token's profile is. */
  private places: Int32Array = new Int32Array(0);
  private start = 0;
  private end = 0;
  private style = 0;
  private clause = 0;
  /** The last three tags, four bits each. */
  private history = 0;

  open(profiles: Int32Array, places: Int32Array, start: number, end: number): void {
    this.profiles = profiles;
    this.places = places;
    this.start = start;
    this.end = end;
    this.style = this.findStyle();
    this.clause = Clause.Opening;
    this.history = 0xfff;
  }

  /** Moves past a token that has been given `tag`. */
  advance(tag: number, identity: number): void {
    this.history = ((this.history << 4) | tag) & 0xfff;
    if (tag === Tag.Verb || tag === Tag.Auxiliary) this.clause = Clause.HasVerb;
    else if (identity === COLON || identity === SEMICOLON) this.clause = Clause.Opening;
    else if ((identity === THAT || identity === WHICH) && tag !== Tag.Determiner) this.clause = Clause.Subordinate;
    else if ((identity === COMMA || tag === Tag.Conjunction) && this.clause === Clause.HasVerb) {
      this.clause = Clause.Continued;
    }
  }

  /** The token's possible tags. A compound before a noun modifies it, unless it stands as in "we fine-tune models". */
  candidates(token: number): number {
    const { profiles } = this;
    const at = this.places[token];
    const candidates = profiles[at + Field.Candidates];
    if ((profiles[at + Field.Group] & Form.Mask) !== Form.Compound) return candidates;
    const modifies = isNounOrAdjective(profiles[this.placeAfter(token + 1) + Field.Usual]);
    const mayBeVerb = BEFORE_VERBS & (1 << (this.history & 15));
    return modifies && !mayBeVerb ? candidates & NOUNS_AND_ADJECTIVES || candidates : candidates;
  }

  /** Fills `features` with the hashes of what surrounds the token. */
  describe(token: number): void {
    const { profiles, features, history } = this;
    const at = this.places[token];
    const before = token > this.start ? this.places[token - 1] : 0;
    const after = this.placeAfter(token + 1);
    const word = profiles[at + Field.Identity];
    const lastWord = profiles[before + Field.Identity];
    const nextWord = profiles[after + Field.Identity];
    const group = profiles[at + Field.Group];
    const nextGroup = profiles[after + Field.Group];
    const ending = group & ENDING;
    const lastTag = history & 15;
    const last = lastTag | (profiles[before + Field.Group] & (ENDING | Form.Mask));
    const casing = profiles[at + Field.Casing] | (this.style << 2) | (Number(token === this.start) << 4);
    const casings = casing | (profiles[before + Field.Casing] << 5) | (profiles[after + Field.Casing] << 7);
    const punctuated = Number(profiles[this.places[this.end - 1] + Field.Usual] === Tag.Punctuation);
    const clause = this.clause | (this.verbAhead(token) << 2) | (punctuated << 6);
    // Templates are numbered below 64, so a multiple of 64 can join a small value to one that takes a whole hash.
    features[0] = mix(20, history & 0xff);
    features[1] = mix(21, profiles[at + Field.Class] | (last << 16));
    features[2] = mix(22 + 64 * lastTag, word);
    features[3] = mix(23, lastWord);
    features[4] = mix(24, nextWord);
    features[5] = mix(25, profiles[after + Field.Class]);
    features[6] = mix(26, group | (nextGroup << 8));
    features[7] = mix(27, nextGroup | (profiles[this.placeAfter(token + 2) + Field.Group] << 8));
    features[8] = mix(28, ending | lastTag | (nextGroup << 8));
    features[9] = mix(29 + 64 * (nextGroup & 15), word);
    features[10] = mix(30 + 64 * ending, lastWord);
    features[11] = mix(31, group | (casing << 8));
    features[12] = mix(32, casings | (Number(lastTag === Tag.ProperNoun) << 9));
    features[13] = mix(33, ending | (last << 8) | (clause << 16));
    features[14] = mix(34, ending | (history << 8));
    features[15] = mix(35 + 64 * ending, nextWord);
  }

  /** Past the end lies the first profile, which is all zeros. */
  private placeAfter(token: number): number {
    return token < this.end ? this.places[token] : 0;
  }

  /** The usual tag of the next word that is a verb or is likely to come before one; `Other` if none is near. */
  private verbAhead(token: number): number {
    const { profiles, places } = this;
    const limit = Math.min(this.end, token + 1 + LOOKAHEAD);
    for (let next = token + 1; next < limit; next++) {
      const usual = profiles[places[next] + Field.Usual];
      if (VERB_SIGNS & (1 << usual)) return usual;
    }
    return Tag.Other;
  }

  private findStyle(): number {
    const { profiles, places } = this;
    let seen = 0;
    let lowerContent = false;
    for (let token = this.start; token < this.end; token++) {
      const at = places[token];
      if (profiles[at + Field.Candidates] === 0) continue;
      const casing = profiles[at + Field.Casing];
      seen |= 1 << casing;
      lowerContent ||= casing === Casing.Lower && profiles[at + Field.Usual] < Tag.Adverb;
      if (lowerContent && seen !== 1 << Casing.Lower) return Style.Prose;
    }
    if (seen === 1 << Casing.Lower) return Style.Lower;
    return seen === 1 << Casing.Upper ? Style.Upper : Style.Title;
  }
}
