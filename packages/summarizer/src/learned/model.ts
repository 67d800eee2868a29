import type { Forest } from '@keygist/boosting';

/** What training found out about words, as parallel lists of whole numbers. Empty in the language-neutral model. */
export interface Lexicon {
  readonly keys: readonly string[];
  /** How common the word is across documents, on a logarithmic scale from 1. */
  readonly commonness: readonly number[];
  /** How much more often than its frequency suggests the word reached a summary, in tenths of its logarithm. */
  readonly lift: readonly number[];
  /** What the word says of its sentence's worth, in fiftieths of a standard deviation: anywhere in it, and as its first. */
  readonly cue: readonly number[];
  readonly openingCue: readonly number[];
}

/** The English model has a lexicon. The neutral one has none, and so knows no word of any language. */
export type ModelKind = 'english' | 'neutral';

export interface SummaryModel {
  readonly lexicon: Lexicon;
  /** Gives the logarithm of how often the reference summary uses a term. */
  readonly termForest: Forest;
  /** Corrects the F that the terms predict for a sentence. */
  readonly sentenceForest: Forest;
}
