import { float64Array, int32Array } from '@keygist/core';
import { Ranking, uint8Array } from '@keygist/core/internal';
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
  /** For each viable phrase, the level of each of `CUES`; and where each row's begin. */
  readonly levels: Uint8Array;
  readonly levelOffsets: readonly number[];
}

export const UNSCORED = -12;
const FEWEST_ROWS = 6;

function mostRows(tokens: number): number {
  return Math.min(28 + Math.floor(tokens / 30), 56);
}

export function shortlist(evidence: Evidence, weights: CueWeights): Shortlist {
  const { places, bias, table, hopeless } = weights;
  const { viable, phrases } = evidence;
  const hashes = int32Array(places.length);
  const levels = uint8Array(viable.length * CUES.length).fill(ZERO_LEVEL);
  const margins = float64Array(phrases.count).fill(UNSCORED);
  const viableMargins = float64Array(viable.length);
  for (let at = 0; at < viable.length; at++) {
    writeCues(evidence, viable[at], weights, hashes, 0);
    let sum = 0;
    for (let cue = 0; cue < places.length; cue++)
      sum += levels[at * CUES.length + places[cue]] = levelAt(table, hashes[cue]);
    margins[viable[at]] = viableMargins[at] = bias + WEIGHT_STEP * (sum - ZERO_LEVEL * places.length);
  }
  const ranking = new Ranking(viableMargins);
  const rows: number[] = [];
  const levelOffsets: number[] = [];
  const most = mostRows(evidence.document.length);
  for (let at = ranking.next(); at >= 0 && rows.length < most; at = ranking.next()) {
    if (rows.length >= FEWEST_ROWS && viableMargins[at] < hopeless) break;
    rows.push(viable[at]);
    levelOffsets.push(at * CUES.length);
  }
  return { evidence, margins, rows, levels, levelOffsets };
}
