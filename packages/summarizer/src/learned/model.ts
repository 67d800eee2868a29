import type { Forest } from '@keygist/boosting';

/** What training found out about stems, as parallel lists of whole numbers. Empty in the language-neutral model. */
export interface Lexicon {
  readonly stems: readonly string[];
  /** How common the stem is across documents, on a logarithmic scale from 1. */
  readonly commonness: readonly number[];
  /** How much more often than its frequency suggests the stem reached a summary, in hundredths of log-odds. */
  readonly lift: readonly number[];
  /** What the stem says of its sentence's worth, in hundredths: anywhere in it, and as its first word. */
  readonly cue: readonly number[];
  readonly openingCue: readonly number[];
}

export interface SummaryModel {
  readonly lexicon: Lexicon;
  /** Gives the log-odds that a stem is in the reference summary. */
  readonly stemForest: Forest;
  /** Corrects the F that the stems predict for a sentence. */
  readonly sentenceForest: Forest;
}
