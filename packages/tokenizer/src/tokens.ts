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

/** Gathers tokens whose number is not yet known. */
export class TokenBuffer {
  count = 0;
  starts = new Int32Array(RETAINED_CAPACITY);
  ends = new Int32Array(RETAINED_CAPACITY);
  flags = new Uint8Array(RETAINED_CAPACITY);

  get oversized(): boolean {
    return this.starts.length > RETAINED_CAPACITY;
  }

  push(start: number, end: number, flags: number): void {
    if (this.count === this.starts.length) this.grow();
    this.starts[this.count] = start;
    this.ends[this.count] = end;
    this.flags[this.count++] = flags;
  }

  /** Copies the tokens out into one allocation, since allocating is much of a short text's cost. */
  toTokens(sentenceStarts: readonly number[]): Tokens {
    const { count } = this;
    const memory = new ArrayBuffer(9 * count + 4 * sentenceStarts.length);
    const tokens = {
      starts: new Int32Array(memory, 0, count),
      ends: new Int32Array(memory, 4 * count, count),
      flags: new Uint8Array(memory, 8 * count + 4 * sentenceStarts.length, count),
      sentenceStarts: new Int32Array(memory, 8 * count, sentenceStarts.length),
    };
    for (let token = 0; token < count; token++) {
      tokens.starts[token] = this.starts[token];
      tokens.ends[token] = this.ends[token];
      tokens.flags[token] = this.flags[token] & ~CLOSES;
    }
    for (let at = 0; at < sentenceStarts.length; at++) tokens.sentenceStarts[at] = sentenceStarts[at];
    return tokens;
  }

  private grow(): void {
    const { starts, ends, flags, count } = this;
    (this.starts = new Int32Array(2 * count)).set(starts);
    (this.ends = new Int32Array(2 * count)).set(ends);
    (this.flags = new Uint8Array(2 * count)).set(flags);
  }
}
