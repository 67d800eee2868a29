import { KeygistError, type Tagger } from '@keygist/core';
import { areScores } from '@keygist/core/internal';
import type { Sentences } from './sentences.js';

export interface ScoringContext {
  /** About how many sentences the summary will have. */
  readonly wanted: number;
  /** The caller's tagger, if one was named. */
  readonly tagger: Tagger | undefined;
}

export interface Scoring {
  /** For each sentence: finite, never negative, and higher for a better one. */
  readonly scores: Float64Array;
  /** For a scorer that judges the summary as a set: told of each sentence that is chosen. */
  take?(sentence: number): void;
  /** A sentence's score beside those taken so far. It may fall, and never rises. */
  rescore?(sentence: number): number;
  /** Whether a sentence makes sense only after the one before it. */
  leansBack?(sentence: number): boolean;
  /** An earlier sentence that this one points to, and brings into the summary with it. */
  antecedentOf?(sentence: number): number | undefined;
  /** Whether a sentence says nothing by itself, and is left out if there is any other. */
  isIdle?(sentence: number): boolean;
  /** Whether the summary ends at the first sentence that is too long for it, rather than look for a shorter one. */
  readonly unbroken?: boolean;
}

/** Says how good each sentence is. Choosing among them is the work of `summarize`. */
export interface Scorer {
  readonly name: string;
  score(sentences: Sentences, context: ScoringContext): Scoring;
}

/** Runs a scorer, which may be a caller's own, and checks what it gives. */
export function scoreChecked(scorer: Scorer, sentences: Sentences, context: ScoringContext): Scoring {
  const scoring = scorer.score(sentences, context);
  if (areScores(scoring?.scores, sentences.count)) return scoring;
  const message = `The scorer ${scorer.name} must return { scores }, with a finite score of 0 or more for each sentence.`;
  throw new KeygistError('INVALID_SCORER', message);
}
