import { Tag } from '@keygist/core';

/** What a model's features are made of, which is all that differs between languages before training. */
export interface Settings {
  /**
   * Up to 15 endings that tell most about a word's neighbours, as a plural does. A word has the first that fits. With
   * none, its length stands in for its ending.
   */
  readonly endings: readonly string[];
  /** Words that open a clause with a verb of its own: that, which. */
  readonly subordinators: readonly string[];
  /** Whether it makes do with fewer features, which is faster, and takes a large lexicon. */
  readonly lean: boolean;
  /** Whether the tokenizer may cut the language's words, so that the model also tells which tokens continue a word. */
  readonly joins: boolean;
}

/** A trained tagger, as plain data. */
export interface TaggerModel extends Settings {
  /** The language's code, which is also the tagger's name. */
  readonly language: string;
  readonly lexicon: string;
  readonly weights: string;
}

/** The label of a token that continues a word. A row of weights has room for 16, so it takes that of a tag. */
export const CONTINUATION = Tag.Participle;
