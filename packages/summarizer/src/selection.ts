import { Ranking, uint8Array } from '@keygist/core/internal';
import type { Budget } from './length.js';
import { type Novelty, refuseNearRepeats, refuseRepeats } from './repeats.js';
import type { Scoring } from './scorer.js';
import type { Sentences } from './sentences.js';

/** How many sentences may prove too long for the room that is left. Further down, only scraps would fit. */
const MOST_MISFITS = 8;
/** A sentence with a fault is still better than one with this share of its score. */
const FAR_WORSE = 0.25;
/** Where the best sentence can be cut to fit, a whole one needs this share of its score to stand in for it. */
const NEARLY_AS_GOOD = 0.85;
/** The most sentences that one may bring along to be understood. */
const MOST_ANTECEDENTS = 2;

export interface Choice {
  readonly sentence: number;
  readonly score: number;
}

/** A summary as it is put together. */
class Draft {
  readonly choices: Choice[] = [];
  /** Sentences that were passed over, best first: as too long, and as saying nothing. */
  readonly misfits: Choice[] = [];
  readonly idlers: Choice[] = [];
  /** Sentences that make no sense without one that is not chosen, best first. */
  private readonly queue: number[] = [];
  private head = 0;
  private readonly waiting: Uint8Array;
  private readonly chosen: Uint8Array;
  private readonly scoring: Scoring;
  private readonly budget: Budget;
  private readonly isNew: Novelty;
  private room: number;

  constructor(sentences: Sentences, scoring: Scoring, budget: Budget) {
    this.waiting = uint8Array(sentences.count + 1);
    this.chosen = uint8Array(sentences.count);
    this.scoring = scoring;
    this.budget = budget;
    this.isNew = refuseNearRepeats(sentences);
    this.room = budget.room;
  }

  get finished(): boolean {
    return this.room <= 0 || this.misfits.length > (this.scoring.unbroken ? 0 : MOST_MISFITS);
  }

  /** Takes a sentence with those that it points to, or has it wait for the one that it leans on. */
  consider(sentence: number): void {
    const { scoring, chosen } = this;
    if (chosen[sentence] || this.finished) return;
    if (scoring.isIdle?.(sentence)) return void this.idlers.push(this.choiceOf(sentence));
    const passage = this.passageOf(sentence);
    if (passage) return passage.forEach((member) => this.take(member));
    this.waiting[sentence] = 1;
    this.queue.push(sentence);
  }

  /** Takes, as they are, the waiting sentences beside which a score is far worse. */
  release(score: number): void {
    const { queue, scoring } = this;
    for (; this.head < queue.length && FAR_WORSE * scoring.scores[queue[this.head]] > score; this.head++) {
      if (this.waiting[queue[this.head]]) this.take(queue[this.head]);
    }
  }

  /** The sentence after those that it needs, if they can be had. */
  private passageOf(sentence: number): number[] | undefined {
    const { scores, antecedentOf, leansBack, isIdle } = this.scoring;
    if (sentence > 0 && !this.chosen[sentence - 1] && leansBack?.(sentence)) return undefined;
    const passage = [sentence];
    for (let size = this.budget.sizeOf(sentence); ;) {
      const antecedent = antecedentOf?.(passage[0]);
      if (antecedent === undefined || this.chosen[antecedent]) return passage;
      size += this.budget.sizeOf(antecedent);
      if (passage.length > MOST_ANTECEDENTS || size > this.room) return undefined;
      if (scores[antecedent] < FAR_WORSE * scores[sentence] || isIdle?.(antecedent)) return undefined;
      passage.unshift(antecedent);
    }
  }

  /** Takes a sentence if it fits and is new, and then those that waited for it. */
  private take(first: number): void {
    for (let sentence = first; !this.finished && !this.chosen[sentence]; sentence++) {
      const choice = this.choiceOf(sentence);
      const size = this.budget.sizeOf(sentence);
      this.waiting[sentence] = 0;
      if (size > this.room) return void this.misfits.push(choice);
      if (this.isScrap(choice) || !this.isNew(sentence)) return;
      this.choices.push(choice);
      this.chosen[sentence] = 1;
      this.room -= size;
      this.scoring.take?.(sentence);
      if (!this.waiting[sentence + 1]) return;
    }
  }

  /** Whether it would be in the summary only because much better sentences are too long. */
  private isScrap({ score }: Choice): boolean {
    const [misfit] = this.misfits;
    if (!misfit) return false;
    if (this.budget.cuts) return score < NEARLY_AS_GOOD * Math.max(misfit.score, this.choices[0]?.score ?? 0);
    return this.choices.length === 0 && score < FAR_WORSE * misfit.score;
  }

  private choiceOf(sentence: number): Choice {
    return { sentence, score: this.scoring.scores[sentence] };
  }
}

function takeBest(sentences: Sentences, scoring: Scoring, budget: Budget): Choice[] {
  const draft = new Draft(sentences, scoring, budget);
  const ranking = new Ranking(scoring.scores);
  for (let best = ranking.next(scoring.rescore); best >= 0; best = ranking.next(scoring.rescore)) {
    draft.release(scoring.scores[best]);
    draft.consider(best);
    if (draft.finished) break;
  }
  draft.release(-1);
  return draft.choices.length > 0 ? draft.choices : [draft.misfits[0] ?? draft.idlers[0]];
}

/** The best sentences that fit the budget, in reading order. There is always one, even if it is too long. */
export function select(sentences: Sentences, scoring: Scoring, budget: Budget): Choice[] {
  if (budget.whole > budget.room) {
    return takeBest(sentences, scoring, budget).sort((one, other) => one.sentence - other.sentence);
  }
  const all = sentences.starts.map((_, sentence) => ({ sentence, score: scoring.scores[sentence] }));
  if (all.length === 1) return all;
  const isNew = refuseRepeats(sentences);
  return all.filter(({ sentence }) => isNew(sentence));
}
