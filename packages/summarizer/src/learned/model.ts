import type { Forest } from '@keygist/boosting';

/** What training found out about stems, as parallel lists of whole numbers. Empty in the language-neutral model. */
export interface Lexicon {
  readonly stems: readonly string[];
  /** How common the stem is across documents, on a logarithmic scale from 1. */
  readonly commonness: readonly number[];
  /** How much more often than its frequency suggests the stem reached a summary, in tenths of its logarithm. */
  readonly lift: readonly number[];
  /** What the stem says of its sentence's worth, in fiftieths of a standard deviation: anywhere in it, and as its first word. */
  readonly cue: readonly number[];
  readonly openingCue: readonly number[];
}

/** The English model has a lexicon. The neutral one has none, and so knows no word of any language. */
export type ModelKind = 'english' | 'neutral';

export interface SummaryModel {
  readonly lexicon: Lexicon;
  /** Gives the logarithm of how often the reference summary uses a stem. */
  readonly stemForest: Forest;
  /** Corrects the F that the stems predict for a sentence. */
  readonly sentenceForest: Forest;
}
