import { float64Array, int32Array, Ranking } from '@keygist/core';
import { weightOf, writeCues } from './cues.js';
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
  /** The hashed cues of the viable phrases, and where each row's begin. */
  readonly cues: Int32Array;
  readonly cueOffsets: readonly number[];
}

export const UNSCORED = -12;
/** The log-odds of a 4% chance. The second half of the shortlist takes nothing less likely. */
const HOPELESS = -3.2;

function mostRows(tokens: number): number {
  return Math.min(36 + Math.floor(tokens / 20), 120);
}

export function shortlist(evidence: Evidence, model: CueModel): Shortlist {
  const { viable, phrases } = evidence;
  const count = model.cues.length;
  const cues = int32Array(viable.length * count);
  const margins = float64Array(phrases.count).fill(UNSCORED);
  const viableMargins = float64Array(viable.length);
  for (let at = 0; at < viable.length; at++) {
    writeCues(evidence, viable[at], count, cues, at * count);
    let margin = model.bias;
    for (let cue = at * count; cue < (at + 1) * count; cue++) margin += weightOf(model.weights, cues[cue]);
    margins[viable[at]] = viableMargins[at] = margin;
  }
  const ranking = new Ranking(viableMargins);
  const rows: number[] = [];
  const cueOffsets: number[] = [];
  const most = mostRows(evidence.document.length);
  for (let at = ranking.next(); at >= 0 && rows.length < most; at = ranking.next()) {
    if (rows.length >= most / 2 && viableMargins[at] < HOPELESS) break;
    rows.push(viable[at]);
    cueOffsets.push(at * count);
  }
  return { evidence, model, margins, rows, cues, cueOffsets };
}
