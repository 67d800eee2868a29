import { type MethodOptions, sentencesOf } from '@keygist/core';
import { Coverage, focusSentences } from '@keygist/core/internal';
import type { Scoring } from './scorer.js';
import type { Sentences } from './sentences.js';

export interface Steering extends Pick<MethodOptions, 'focus' | 'diversity'> {
  /** Gives a factor from 0 to 1 for each sentence's score, from what is known outside the text. */
  readonly weigh?: (sentences: Sentences) => ArrayLike<number>;
}

/** A scoring with the caller's wishes worked in. `diversity` overlooks the `tolerated` share of repeated words. */
export function steer(
  sentences: Sentences,
  scoring: Scoring,
  { focus, diversity = 0, weigh }: Steering,
  tolerated = 0,
): Scoring {
  const { document, starts, ends } = sentences;
  const relatedness = focus ? focusSentences(document, focus) : undefined;
  const factors = weigh?.(sentences);
  if (!relatedness && !factors && diversity === 0) return scoring;
  const split = relatedness && sentencesOf(document);
  const coverage = diversity > 0 ? new Coverage(document) : undefined;
  const repetition = (sentence: number): number =>
    coverage ? Math.max(0, coverage.share(starts[sentence], ends[sentence]) - tolerated) / (1 - tolerated) : 0;
  const steered = (score: number, sentence: number): number =>
    score *
    (factors?.[sentence] ?? 1) *
    (split ? relatedness[split[starts[sentence]]] : 1) *
    (1 - diversity * repetition(sentence));
  return {
    ...scoring,
    scores: scoring.scores.map(steered),
    rescore: (sentence) => steered(scoring.rescore?.(sentence) ?? scoring.scores[sentence], sentence),
    take(sentence) {
      scoring.take?.(sentence);
      coverage?.add(starts[sentence], ends[sentence]);
    },
  };
}
