import type { Document } from '@keygist/core';
import { Flag, grown, Kind, uint8Array } from '@keygist/core/internal';
import { agree } from './agreement.js';
import { Context, STRETCH } from './context.js';
import { hashText } from './hash.js';
import { type Lexicon, UNKNOWN } from './lexicon.js';
import type { Settings } from './model.js';
import { Field, Form, OPEN, PROFILE_SIZE, Profiler } from './profiles.js';

/** Picks a token's label among the bits of `candidates`, from its word's profile at `at` and its context's features. */
export type Chooser = (
  document: Document,
  token: number,
  profiles: Int32Array,
  at: number,
  features: Int32Array,
  candidates: number,
) => number;

/**
 * The first profile stands for a sentence's edge. Then comes one for each token of a stretch, for what is not kept:
 * addresses, as one can be a word elsewhere, and the words that a vocabulary meets after its first `KEPT_WORDS`.
 */
const FIRST_WORD = (1 + STRETCH) * PROFILE_SIZE;
const KEPT_WORDS = 1 << 17;
const FIRST_ROOM = FIRST_WORD + 1024 * PROFILE_SIZE;

/** Reads documents from left to right, and asks a `Chooser` about each word whose label is open. */
export class Reader {
  private readonly profiler: Profiler;
  private readonly choose: Chooser;
  private readonly context: Context;
  private readonly settings: Settings;
  private readonly lexicon: Lexicon;
  /** The tokens of the document being read whose words the lexicon lacks. A lean model has too few to keep. */
  private guessed: number[] = [];
  private readonly profilesByVocabulary = new WeakMap<object, Int32Array>();

  constructor(settings: Settings, lexicon: Lexicon, choose: Chooser) {
    this.profiler = new Profiler(lexicon, settings);
    this.context = new Context(settings);
    this.settings = settings;
    this.lexicon = lexicon;
    this.choose = choose;
  }

  read(document: Document): Uint8Array {
    const { sentenceStarts, length, vocabulary } = document;
    const labels = uint8Array(length);
    let profiles = this.profilesByVocabulary.getOrInsertComputed(vocabulary, () => new Int32Array(FIRST_ROOM));
    for (let start = 0, sentence = 1; start < length;) {
      while (sentenceStarts[sentence] <= start) sentence++;
      const end = Math.min(sentenceStarts[sentence], start + STRETCH);
      profiles = this.place(document, start, end, profiles);
      this.label(document, start, end, profiles, labels);
      start = end;
    }
    if (this.guessed.length > 0) {
      agree(document, labels, this.guessed);
      this.guessed = [];
    }
    return labels;
  }

  /** Tells the context where each token's profile is, and gives the profiles with any that they lacked. */
  private place(document: Document, start: number, end: number, profiles: Int32Array): Int32Array {
    const { words, wordIds, flags, vocabulary } = document;
    const { places } = this.context;
    for (let token = start, place = 1; token < end; token++, place++) {
      const id = wordIds[token];
      const kind = flags[token] & Flag.Kind;
      let at = FIRST_WORD + id * PROFILE_SIZE;
      if (kind === Kind.Address || id >= KEPT_WORDS) profiles.fill(0, (at = place * PROFILE_SIZE), at + PROFILE_SIZE);
      else if (at >= profiles.length) profiles = this.grow(vocabulary, profiles, 2 * at);
      if (profiles[at + Field.Identity] === 0) this.profiler.write(words[token], kind, profiles, at);
      places[place] = at;
    }
    return profiles;
  }

  private label(document: Document, start: number, end: number, profiles: Int32Array, labels: Uint8Array): void {
    const { context } = this;
    const { lean, joins } = this.settings;
    context.open(profiles, end - start);
    for (let token = start, place = 1; token < end; token++, place++) {
      const at = context.places[place];
      let label = profiles[at + Field.Settled];
      if (label === OPEN) {
        context.describe(place);
        if (joins) context.describePairs(this.pairAt(document, token - 1), this.pairAt(document, token));
        label = this.choose(document, token, profiles, at, context.features, context.candidates(place));
        if (!lean && (profiles[at + Field.Group] & Form.Mask) === Form.Unknown) this.guessed.push(token);
      }
      labels[token] = label;
      context.advance(label, profiles[at + Field.Opens]);
    }
  }

  /** The entry of the word that a token and the next spell, if no space parts them. */
  private pairAt({ words, flags }: Document, token: number): number {
    if (token < 0 || !(flags[token + 1] & Flag.Attached)) return UNKNOWN;
    return this.lexicon(hashText(words[token].lower + words[token + 1].lower));
  }

  private grow(vocabulary: object, profiles: Int32Array, size: number): Int32Array {
    const larger = grown(profiles, Math.min(size, FIRST_WORD + KEPT_WORDS * PROFILE_SIZE));
    this.profilesByVocabulary.set(vocabulary, larger);
    return larger;
  }
}
