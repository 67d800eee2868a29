import { float64Array, int32Array } from '@keygist/core';
import { Ranking } from '@keygist/core/internal';
import { levelAt } from './byte-table.js';
import { WEIGHT_STEP, writeCues, ZERO_LEVEL } from './cues.js';
import type { Evidence } from './evidence.js';

/** The first stage's model. */
export interface CueModel {
  readonly cues: readonly string[];
  readonly bias: number;
  readonly weights: string;
}

/** The first stage's verdict, on which the second builds. */
export interface Shortlist {
  readonly evidence: Evidence;
  readonly model: CueModel;
  /** Each phrase's log-odds, which is `UNSCORED` for one that is not viable. */
  readonly margins: Float64Array;
  /** The best phrases, best first: the rows that the forest scores. */
  readonly rows: readonly number[];
  /** The weights of the viable phrases' cues, in steps, and where each row's begin. */
  readonly steps: Int32Array;
  readonly stepOffsets: readonly number[];
}

export const UNSCORED = -12;
/** The log-odds of a 6% chance. Past its first few rows, the shortlist takes nothing less likely. */
const HOPELESS = -2.8;
const FEWEST_ROWS = 6;

function mostRows(tokens: number): number {
  return Math.min(28 + Math.floor(tokens / 30), 72);
}

/** `weights` is the model's table as bytes. */
export function shortlist(evidence: Evidence, model: CueModel, weights: Uint8Array): Shortlist {
  const { viable, phrases } = evidence;
  const count = model.cues.length;
  const steps = int32Array(viable.length * count);
  const margins = float64Array(phrases.count).fill(UNSCORED);
  const viableMargins = float64Array(viable.length);
  for (let at = 0; at < viable.length; at++) {
    writeCues(evidence, viable[at], count, steps, at * count);
    let sum = 0;
    for (let cue = at * count; cue < (at + 1) * count; cue++)
      sum += steps[cue] = levelAt(weights, steps[cue]) - ZERO_LEVEL;
    const margin = model.bias + WEIGHT_STEP * sum;
    margins[viable[at]] = viableMargins[at] = margin;
  }
  const ranking = new Ranking(viableMargins);
  const rows: number[] = [];
  const stepOffsets: number[] = [];
  const most = mostRows(evidence.document.length);
  for (let at = ranking.next(); at >= 0 && rows.length < most; at = ranking.next()) {
    if (rows.length >= FEWEST_ROWS && viableMargins[at] < HOPELESS) break;
    rows.push(viable[at]);
    stepOffsets.push(at * count);
  }
  return { evidence, model, margins, rows, steps, stepOffsets };
}
