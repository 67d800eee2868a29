import { Tag } from '@keygist/core';
import { isNounOrAdjective } from '@keygist/core/internal';
import { TAG_COUNT } from '../src/weights.js';

/** The right tag must win by this much, or the weights are corrected. */
const MARGIN = 50;
/** A noun taken for a verb loses a phrase, so it must win by more. */
const NOUN_OVER_VERB_MARGIN = 80;

interface Row {
  readonly index: number;
  uses: number;
}

/** An averaged perceptron with a margin, over hashed features. */
export class Perceptron {
  private readonly rows = new Map<number, Row>();
  private weights = new Float32Array(TAG_COUNT << 16);
  /** Each update times the step that made it, from which the average follows. */
  private moments = new Float64Array(TAG_COUNT << 16);
  private readonly scores = new Float32Array(TAG_COUNT);
  private readonly kept: ReadonlySet<number> | undefined;
  private step = 1;

  /** With `kept`, no other feature gets a weight. */
  constructor(kept?: ReadonlySet<number>) {
    this.kept = kept;
  }

  /** Learns that the tag is a bit of `allowed`, and gives the one of `candidates` that it would have chosen. */
  learn(features: readonly number[], candidates: number, allowed: number): number {
    const { scores, weights } = this;
    scores.fill(0);
    for (const feature of features) {
      const row = this.rows.get(feature);
      if (!row) continue;
      row.uses++;
      for (let tag = 0; tag < TAG_COUNT; tag++) scores[tag] += weights[row.index + tag];
    }
    const right = this.best(candidates & allowed);
    const wrong = this.best(candidates & ~allowed);
    if (right < 0) return wrong;
    const margin = wrong === Tag.Verb && isNounOrAdjective(right) ? NOUN_OVER_VERB_MARGIN : MARGIN;
    if (wrong >= 0 && scores[right] - scores[wrong] < margin) {
      for (const feature of features) this.correct(feature, right, wrong);
    }
    this.step++;
    return wrong >= 0 && scores[wrong] > scores[right] ? wrong : right;
  }

  averaged(feature: number): number[] {
    const row = this.rows.get(feature);
    return Array.from({ length: TAG_COUNT }, (_, tag) =>
      row ? this.weights[row.index + tag] - this.moments[row.index + tag] / this.step : 0,
    );
  }

  /** The `count` features that sway the most decisions, best first. */
  strongest(count: number): number[] {
    return [...this.rows]
      .map(([feature, { uses }]) => ({ feature, strength: Math.hypot(...this.averaged(feature)) * Math.sqrt(uses) }))
      .sort((first, second) => second.strength - first.strength)
      .slice(0, count)
      .map(({ feature }) => feature);
  }

  /** The best of the tags in `bits`, or -1. */
  private best(bits: number): number {
    let best = -1;
    for (let tag = 0; tag < TAG_COUNT; tag++) {
      if (bits & (1 << tag) && (best < 0 || this.scores[tag] > this.scores[best])) best = tag;
    }
    return best;
  }

  private correct(feature: number, right: number, wrong: number): void {
    if (this.kept && !this.kept.has(feature)) return;
    const { index } = this.rows.get(feature) ?? this.add(feature);
    this.weights[index + right]++;
    this.weights[index + wrong]--;
    this.moments[index + right] += this.step;
    this.moments[index + wrong] -= this.step;
  }

  private add(feature: number): Row {
    const row = { index: this.rows.size * TAG_COUNT, uses: 0 };
    const { weights, moments } = this;
    if (row.index === weights.length) {
      (this.weights = new Float32Array(2 * row.index)).set(weights);
      (this.moments = new Float64Array(2 * row.index)).set(moments);
    }
    this.rows.set(feature, row);
    return row;
  }
}
