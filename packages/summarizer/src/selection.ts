import { type MethodOptions, sentencesOf } from '@keygist/core';
import { Coverage, focusSentences, Ranking, uint8Array } from '@keygist/core/internal';
import { refuseNearRepeats, refuseRepeats } from './repeats.js';
import type { Scoring } from './scorer.js';
import type { Sentences } from './sentences.js';

/** How many sentences may prove too long for the words that are left. Further down, only scraps would fit. */
const MOST_MISFITS = 8;
/** A sentence that points at nothing is still better than one with this share of its score. */
const FAR_WORSE = 0.25;

/** The most that a summary may hold. One of the two is infinite. */
export interface Budget {
  readonly sentences: number;
  readonly words: number;
}

export interface Choice {
  readonly sentence: number;
  readonly score: number;
}

interface Steering extends Pick<MethodOptions, 'focus' | 'diversity'> {
  readonly weigh?: (sentences: Sentences) => ArrayLike<number>;
}

/** A scoring with `focus` and `diversity` worked in. */
function steer(sentences: Sentences, scoring: Scoring, { focus, diversity = 0, weigh: factorsOf }: Steering): Scoring {
  const { document, starts, ends } = sentences;
  const weights = focus ? focusSentences(document, focus) : undefined;
  const factors = factorsOf?.(sentences);
  if (!weights && !factors && diversity === 0) return scoring;
  const split = sentencesOf(document);
  const coverage = new Coverage(document);
  const weigh = (score: number, sentence: number): number =>
    score *
    (factors?.[sentence] ?? 1) *
    (weights?.[split[starts[sentence]]] ?? 1) *
    (1 - diversity * coverage.share(starts[sentence], ends[sentence]));
  return {
    ...scoring,
    scores: scoring.scores.map(weigh),
    rescore: (sentence) => weigh(scoring.rescore?.(sentence) ?? scoring.scores[sentence], sentence),
    take(sentence) {
      scoring.take?.(sentence);
      coverage.add(starts[sentence], ends[sentence]);
    },
  };
}

/**
 * Offers the sentences best first. One that leans on the sentence before it waits until that one is `chosen`, or until
 * all that is left is far worse.
 */
function* offer({ scores, rescore, leansBack }: Scoring, chosen: Uint8Array): Generator<number> {
  const ranking = new Ranking(scores);
  const waiting = uint8Array(scores.length + 1);
  const queue: number[] = [];
  function* withFollowers(first: number): Generator<number> {
    for (let sentence = first; sentence === first || (waiting[sentence] && chosen[sentence - 1]); sentence++) {
      waiting[sentence] = 0;
      yield sentence;
    }
  }
  for (let best = ranking.next(), head = 0; ; best = ranking.next(rescore)) {
    for (; head < queue.length && (best < 0 || FAR_WORSE * scores[queue[head]] > scores[best]); head++) {
      if (waiting[queue[head]]) yield* withFollowers(queue[head]);
    }
    if (best < 0) return;
    if (best > 0 && !chosen[best - 1] && leansBack?.(best)) {
      waiting[best] = 1;
      queue.push(best);
    } else yield* withFollowers(best);
  }
}

function takeBest(sentences: Sentences, scoring: Scoring, budget: Budget): Choice[] {
  const isNew = refuseNearRepeats(sentences);
  const chosen = uint8Array(sentences.count);
  const choices: Choice[] = [];
  const misfits: Choice[] = [];
  let wordsLeft = budget.words;
  for (const sentence of offer(scoring, chosen)) {
    const choice = { sentence, score: scoring.scores[sentence] };
    if (sentences.lengths[sentence] > wordsLeft) {
      if (misfits.push(choice) > MOST_MISFITS || scoring.unbroken) break;
    } else if (isNew(sentence)) {
      if (choices.push(choice) === budget.sentences) break;
      chosen[sentence] = 1;
      wordsLeft -= sentences.lengths[sentence];
      scoring.take?.(sentence);
    }
  }
  return choices.length > 0 ? choices : misfits.slice(0, 1);
}

/** The best sentences that fit the budget, in reading order. There is always one, even if it is too long. */
export function select(sentences: Sentences, scoring: Scoring, budget: Budget, steering: Steering): Choice[] {
  const steered = steer(sentences, scoring, steering);
  if (sentences.count > budget.sentences || sentences.totalLength > budget.words) {
    return takeBest(sentences, steered, budget).sort((one, other) => one.sentence - other.sentence);
  }
  const all = sentences.starts.map((_, sentence) => ({ sentence, score: steered.scores[sentence] }));
  if (all.length === 1) return all;
  const isNew = refuseRepeats(sentences);
  return all.filter(({ sentence }) => isNew(sentence));
}
