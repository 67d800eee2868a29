import { Tag } from '@keygist/core';
import { isNoun, isNounOrAdjective } from '@keygist/core/internal';
import { CONTINUATION } from '../model.js';
import { TAG_COUNT } from '../weights.js';

/** The right tag must win by this much, or the weights are corrected. */
const MARGIN = 50;

/** The margins for the two mistakes that matter most, whose balance decides which way a doubtful word goes. */
export interface Margins {
  /** A noun or an adjective taken for a verb loses a phrase. */
  readonly lostNoun: number;
  /** Any other word taken for a noun makes a false one. */
  readonly falseNoun: number;
  /** A word's piece taken for a word lets a phrase cut that word. */
  readonly lostJoin: number;
}

/** An averaged perceptron with a margin, over hashed features. */
export class Perceptron {
  /** Where each feature's row starts. */
  private readonly rows = new Map<number, number>();
  /** How many decisions each row had a part in. */
  private readonly uses: number[] = [];
  private weights = new Float32Array(TAG_COUNT << 14);
  /** Each update times the step that made it, from which the average follows. */
  private moments = new Float64Array(TAG_COUNT << 14);
  private readonly scores = new Float32Array(TAG_COUNT);
  private readonly margins: Margins;
  private readonly open: boolean;
  private step = 1;

  /** With `kept`, no other feature gets a weight. */
  constructor(margins: Margins, kept?: readonly number[]) {
    this.margins = margins;
    this.open = !kept;
    for (const feature of kept ?? []) this.add(feature);
  }

  /** Learns that the tag is a bit of `allowed`, and gives the one of `candidates` that it would have chosen. */
  learn(features: Int32Array, candidates: number, allowed: number): number {
    const { scores, weights } = this;
    scores.fill(0);
    for (let index = 0; index < features.length; index++) {
      const row = this.rows.get(features[index]);
      if (row === undefined) continue;
      this.uses[row / TAG_COUNT]++;
      for (let tag = 0; tag < TAG_COUNT; tag++) scores[tag] += weights[row + tag];
    }
    const right = this.best(candidates & allowed);
    const wrong = this.best(candidates & ~allowed);
    if (right < 0) return wrong;
    if (wrong >= 0 && scores[right] - scores[wrong] < this.marginOf(right, wrong)) {
      for (const feature of features) this.correct(feature, right, wrong);
    }
    this.step++;
    return wrong >= 0 && scores[wrong] > scores[right] ? wrong : right;
  }

  averaged(feature: number): number[] {
    const row = this.rows.get(feature) as number;
    const averages: number[] = [];
    for (let at = row; at < row + TAG_COUNT; at++) averages.push(this.weights[at] - this.moments[at] / this.step);
    return averages;
  }

  /** The `count` features that sway the most decisions, best first. */
  strongest(count: number): number[] {
    return [...this.rows.keys()]
      .map((feature, row) => ({ feature, strength: Math.hypot(...this.averaged(feature)) * Math.sqrt(this.uses[row]) }))
      .sort((first, second) => second.strength - first.strength)
      .slice(0, count)
      .map(({ feature }) => feature);
  }

  private marginOf(right: number, wrong: number): number {
    if (right === CONTINUATION) return this.margins.lostJoin;
    if (wrong === Tag.Verb && isNounOrAdjective(right)) return this.margins.lostNoun;
    return isNoun(wrong) && !isNoun(right) ? this.margins.falseNoun : MARGIN;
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
    const row = this.rows.get(feature) ?? (this.open ? this.add(feature) : undefined);
    if (row === undefined) return;
    this.weights[row + right]++;
    this.weights[row + wrong]--;
    this.moments[row + right] += this.step;
    this.moments[row + wrong] -= this.step;
  }

  private add(feature: number): number {
    const row = this.rows.size * TAG_COUNT;
    const { weights, moments } = this;
    if (row === weights.length) {
      (this.weights = new Float32Array(2 * row)).set(weights);
      (this.moments = new Float64Array(2 * row)).set(moments);
    }
    this.rows.set(feature, row);
    this.uses.push(0);
    return row;
  }
}
