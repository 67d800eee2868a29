import { type Document, int32Array } from '@keygist/core';
import { Flag, Kind, uint8Array } from '@keygist/core/internal';
import { Context } from './context.js';
import type { Lexicon } from './lexicon.js';
import { Field, OPEN, PROFILE_SIZE, writeProfile } from './profiles.js';

/** Picks a token's tag among the bits of `candidates`, from its word's profile at `at` and its context's features. */
export type Chooser = (
  document: Document,
  token: number,
  profiles: Int32Array,
  at: number,
  features: Int32Array,
  candidates: number,
) => number;

/** The first profile stands for a sentence's edge. Addresses share the second, as one can be a word elsewhere. */
const ADDRESS = PROFILE_SIZE;
const FIRST_WORD = 2 * PROFILE_SIZE;
const SPARE_ROOM = 256 * PROFILE_SIZE;
const NO_PROFILES = new Int32Array(0);

/** Reads documents from left to right, and asks a `Chooser` about each word whose tag is open. */
export class Reader {
  private readonly lexicon: Lexicon;
  private readonly choose: Chooser;
  private readonly context = new Context();
  private readonly profilesByVocabulary = new WeakMap<object, Int32Array>();

  constructor(lexicon: Lexicon, choose: Chooser) {
    this.lexicon = lexicon;
    this.choose = choose;
  }

  read(document: Document): Uint8Array {
    const { context } = this;
    const { sentenceStarts, length } = document;
    const tags = uint8Array(length);
    const places = int32Array(length);
    const profiles = this.profile(document, places);
    for (let sentence = 0, token = 0; sentence < document.sentenceCount; sentence++) {
      const end = sentenceStarts[sentence + 1];
      context.open(profiles, places, token, end);
      for (; token < end; token++) {
        const at = places[token];
        let tag = profiles[at + Field.Settled];
        if (tag === OPEN) {
          context.describe(token);
          tag = this.choose(document, token, profiles, at, context.features, context.candidates(token));
        }
        tags[token] = tag;
        context.advance(tag, profiles[at + Field.Identity]);
      }
    }
    return tags;
  }

  /** Gives the profiles of the document's vocabulary, adding any that it lacks, and writes each token's place. */
  private profile({ words, flags, vocabulary }: Document, places: Int32Array): Int32Array {
    let profiles = this.profilesByVocabulary.get(vocabulary) ?? NO_PROFILES;
    for (let token = 0; token < places.length; token++) {
      const at = (flags[token] & Flag.Kind) === Kind.Address ? ADDRESS : FIRST_WORD + words[token].id * PROFILE_SIZE;
      if (at >= profiles.length) {
        const grown = new Int32Array(2 * at + SPARE_ROOM);
        grown.set(profiles);
        this.profilesByVocabulary.set(vocabulary, (profiles = grown));
      }
      if (profiles[at + Field.Identity] === 0) writeProfile(words[token], flags[token], this.lexicon, profiles, at);
      places[token] = at;
    }
    return profiles;
  }
}
