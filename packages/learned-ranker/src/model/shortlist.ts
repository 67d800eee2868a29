import { float64Array, int32Array } from '@keygist/core';
import { uint8Array } from '@keygist/core/internal';
import { levelAt } from './byte-table.js';
import { type CueChoice, CUES, WEIGHT_STEP, writeCues, ZERO_LEVEL } from './cues.js';
import type { Evidence } from './evidence.js';

/** The first stage's model, ready to run. */
export interface CueWeights extends CueChoice {
  readonly bias: number;
  readonly table: Uint8Array;
  readonly hopeless: number;
}

/** The first stage's verdict, on which the second builds. */
export interface Shortlist {
  readonly evidence: Evidence;
  /** Each phrase's log-odds, which is `UNSCORED` for one that is not viable. */
  readonly margins: Float64Array;
  /** The best phrases, best first: the rows that the forest scores. */
  readonly rows: readonly number[];
  /** For each row, the level of each of `CUES`. */
  readonly levels: Uint8Array;
}

export const UNSCORED = -12;
const FEWEST_ROWS = 6;

function mostRows(tokens: number): number {
  return Math.min(28 + Math.floor(tokens / 30), 56);
}

/** This many phrases are hashed before any weight is read, so that the reads wait for memory together. */
const BLOCK = 32;
const hashes = new Int32Array(BLOCK * CUES.length);

function readLevels(evidence: Evidence, weights: CueWeights): Uint8Array {
  const { viable } = evidence;
  const { table } = weights;
  const width = weights.places.length;
  const levels = uint8Array(viable.length * width);
  for (let first = 0; first < viable.length; first += BLOCK) {
    const count = Math.min(BLOCK, viable.length - first);
    for (let at = 0; at < count; at++) writeCues(evidence, viable[first + at], weights, hashes, at * width);
    for (let at = 0; at < count * width; at++) levels[first * width + at] = levelAt(table, hashes[at]);
  }
  return levels;
}

/** The places of the highest sums, best first. Those under `least` only fill up a list that would be too short. */
function pickBest(sums: Int32Array, most: number, least: number): number[] {
  const best: number[] = [];
  for (let at = 0; at < sums.length; at++) {
    const room = sums[at] < least ? FEWEST_ROWS : most;
    if (best.length >= room && sums[at] <= sums[best[room - 1]]) continue;
    let place = Math.min(best.length, most - 1);
    for (; place > 0 && sums[best[place - 1]] < sums[at]; place--) best[place] = best[place - 1];
    best[place] = at;
  }
  return best.filter((at, place) => place < FEWEST_ROWS || sums[at] >= least);
}

export function shortlist(evidence: Evidence, weights: CueWeights): Shortlist {
  const { places, bias, hopeless } = weights;
  const { viable, phrases } = evidence;
  const width = places.length;
  const viableLevels = readLevels(evidence, weights);
  const margins = float64Array(phrases.count).fill(UNSCORED);
  const sums = int32Array(viable.length);
  for (let at = 0; at < viable.length; at++) {
    let sum = -ZERO_LEVEL * width;
    for (let cue = 0; cue < width; cue++) sum += viableLevels[at * width + cue];
    sums[at] = sum;
    margins[viable[at]] = bias + WEIGHT_STEP * sum;
  }
  const best = pickBest(sums, mostRows(evidence.document.length), (hopeless - bias) / WEIGHT_STEP);
  const levels = uint8Array(best.length * CUES.length).fill(ZERO_LEVEL);
  const rows: number[] = [];
  for (let row = 0; row < best.length; row++) {
    rows.push(viable[best[row]]);
    for (let cue = 0; cue < width; cue++)
      levels[row * CUES.length + places[cue]] = viableLevels[best[row] * width + cue];
  }
  return { evidence, margins, rows, levels };
}
