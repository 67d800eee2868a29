import { Field, wordFeaturesOf, writeWordFeatures } from './profiles.js';
import type { Chooser } from './reader.js';
import { type Layout, Table } from './table.js';

export const TAG_COUNT = 16;
/** A feature's row has a byte for each tag. The short reach keeps the search for an absent feature short. */
export const WEIGHTS_LAYOUT: Layout = { valueBytes: TAG_COUNT, reach: 2 };
/** Scores are summed two to an integer, in its 16-bit halves. */
const HALVES = 0x00ff00ff;

const MOST_FEATURES = 32;

const rows = new Int32Array(MOST_FEATURES);
const sums = new Int32Array(TAG_COUNT / 2);

/** Sets `sums` to the scores in `profiles` at `at` plus the features' rows. A row's bias is the same for all tags. */
function sumRows(table: Table, features: Int32Array, profiles: Int32Array, at: number): void {
  const { bytes } = table;
  // This is the tagger's hottest loop, so its sums are locals, which stay in registers.
  let even0 = 0, odd0 = 0, even1 = 0, odd1 = 0, even2 = 0, odd2 = 0, even3 = 0, odd3 = 0; // prettier-ignore
  for (let left = table.findAll(features, rows); left > 0; left--) {
    const row = rows[left - 1];
    let four = bytes.getInt32(row, true);
    even0 = (even0 + (four & HALVES)) | 0;
    odd0 = (odd0 + ((four >> 8) & HALVES)) | 0;
    four = bytes.getInt32(row + 4, true);
    even1 = (even1 + (four & HALVES)) | 0;
    odd1 = (odd1 + ((four >> 8) & HALVES)) | 0;
    four = bytes.getInt32(row + 8, true);
    even2 = (even2 + (four & HALVES)) | 0;
    odd2 = (odd2 + ((four >> 8) & HALVES)) | 0;
    four = bytes.getInt32(row + 12, true);
    even3 = (even3 + (four & HALVES)) | 0;
    odd3 = (odd3 + ((four >> 8) & HALVES)) | 0;
  }
  sums[0] = profiles[at] + even0;
  sums[1] = profiles[at + 1] + odd0;
  sums[2] = profiles[at + 2] + even1;
  sums[3] = profiles[at + 3] + odd1;
  sums[4] = profiles[at + 4] + even2;
  sums[5] = profiles[at + 5] + odd2;
  sums[6] = profiles[at + 6] + even3;
  sums[7] = profiles[at + 7] + odd3;
}

function scoreOf(tag: number): number {
  return (sums[((tag >> 2) << 1) | (tag & 1)] >> ((tag & 2) << 3)) & 0xffff;
}

function bestOf(candidates: number): number {
  let best = 0;
  for (let left = candidates; left !== 0; left &= left - 1) {
    const tag = 31 - Math.clz32(left & -left);
    best = Math.max(best, (scoreOf(tag) << 4) | (15 - tag));
  }
  return 15 - (best & 15);
}

/** Chooses the tag whose weights sum highest. A word's own features are summed once, into its profile. */
export function readWeights(text: string, lean: boolean): Chooser {
  const wordFeatures = wordFeaturesOf(lean);
  const table = new Table(text, WEIGHTS_LAYOUT);
  return ({ words }, token, profiles, at, features, candidates) => {
    const own = at + Field.Scores;
    if (profiles[own] === 0) {
      writeWordFeatures(words[token], profiles, at, wordFeatures);
      sumRows(table, wordFeatures, profiles, own);
      for (let sum = 0; sum < sums.length; sum++) profiles[own + sum] = sums[sum];
    }
    sumRows(table, features, profiles, own);
    return bestOf(candidates);
  };
}
