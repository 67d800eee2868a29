/** What a token is, in the low bits of its flags. */
export const Kind = { Word: 0, Number: 1, Punctuation: 2, Address: 3 } as const;

export const Flag = {
  /** Masks a token's `Kind`. */
  Kind: 3,
  /** No white space parts it from the token before. */
  Attached: 4,
  /** No phrase runs into it from the token before: it starts a sentence or follows markup. */
  Barrier: 8,
  /** First on its line. */
  LineStart: 16,
  /** First in a paragraph, heading or list item. */
  BlockStart: 32,
  /** Hyphenated across a line end. */
  Broken: 64,
  /** A common noun's possessive. Only a `Document` has this flag. */
  Owner: 128,
} as const;

/** Marks a token that may close a sentence, until the sentences are split. */
export const CLOSES = 128;

/** Tokens and sentences as parallel arrays. Offsets are UTF-16 indices into the text. */
export interface Tokens {
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  readonly flags: Uint8Array;
  /** The first token of each sentence, then the number of tokens. */
  readonly sentenceStarts: Int32Array;
}

const RETAINED_CAPACITY = 1 << 14;
const SPARE_ROOM = 1.25;

/** Gathers tokens whose number is not yet known. Its arrays are longer than `count`. */
export class TokenBuffer {
  count = 0;
  /** The first token of each sentence. */
  sentenceStarts: number[] = [];
  /** The length of the text that is being read. */
  textLength = 0;
  /** Whether any token is `Broken`. */
  broken = false;
  starts = new Int32Array(0);
  ends = new Int32Array(0);
  flags = new Uint8Array(0);
  /** The two halves of each token's `fingerprint`. */
  fingerprints = new Int32Array(0);

  constructor() {
    // V8 takes arrays that have never been replaced for constants, and would compile all again at the first long text.
    this.resize(RETAINED_CAPACITY);
  }

  get oversized(): boolean {
    return this.starts.length > RETAINED_CAPACITY;
  }

  /** Adds a token, and gives the place for its fingerprint. */
  push(start: number, end: number, flags: number): number {
    if (this.count === this.starts.length) this.grow(end);
    this.starts[this.count] = start;
    this.ends[this.count] = end;
    this.flags[this.count] = flags;
    return 2 * this.count++;
  }

  /** Makes room for the rest of the text at the rate so far. Doubling would leave as much again to the garbage collector. */
  private grow(read: number): void {
    const { count, textLength } = this;
    this.resize(Math.min(Math.ceil((SPARE_ROOM * count * textLength) / read), count + 1 + textLength - read));
  }

  private resize(capacity: number): void {
    const { starts, ends, flags, fingerprints } = this;
    (this.fingerprints = new Int32Array(2 * capacity)).set(fingerprints);
    (this.starts = new Int32Array(capacity)).set(starts);
    (this.ends = new Int32Array(capacity)).set(ends);
    (this.flags = new Uint8Array(capacity)).set(flags);
  }
}
