import { LEXICON_LAYOUT } from '../lexicon.js';
import { FIRST_CODE, homeOf, KEY_BYTES, keyOf, type Layout } from '../table.js';
import { WEIGHTS_LAYOUT } from '../weights.js';
import type { Entries } from './entries.js';

const HOMES_PER_WORD = 1.6;
/** Weights are rounded to whole numbers of at most this size, so that each is one printable character. */
const LARGEST_WEIGHT = 45;
/** The share of the weights that may be cut down to that size. */
const CLIPPED = 0.0001;

/** The hash in each slot. Earlier hashes win when there is no room, or when two cannot be told apart. */
function place(hashes: Iterable<number>, homes: number, { reach }: Layout): (number | undefined)[] {
  const slots = new Array<number | undefined>(homes + reach).fill(undefined);
  for (const hash of hashes) {
    const home = homeOf(hash, homes);
    const step = slots.slice(home, home + reach).findIndex((held) => held === undefined || keyOf(held) === keyOf(hash));
    if (step >= 0) slots[home + step] ??= hash;
  }
  return slots;
}

function packTable(rows: ReadonlyMap<number, number[]>, homes: number, layout: Layout): string {
  return place(rows.keys(), homes, layout)
    .map((hash) => {
      if (hash === undefined) return ' '.repeat(KEY_BYTES + layout.valueBytes);
      const values = (rows.get(hash) ?? []).map((value) => FIRST_CODE + value);
      return String.fromCharCode(keyOf(hash) & 0xff, keyOf(hash) >> 8, ...values);
    })
    .join('');
}

export function packLexicon(entries: Entries): string {
  const rows = new Map([...entries].map(([hash, entry]) => [hash, [entry & 0xff, entry >> 8]]));
  return packTable(rows, Math.ceil(HOMES_PER_WORD * rows.size), LEXICON_LAYOUT);
}

/** Those of the features, given best first, that the table has room for. */
export function featuresThatFit(features: readonly number[], slots: number): number[] {
  const placed = new Set(place(features, slots, WEIGHTS_LAYOUT));
  return features.filter((feature) => placed.has(feature));
}

/** Takes the features in the order that `featuresThatFit` gave them. */
export function packWeights(weights: ReadonlyMap<number, number[]>, slots: number): string {
  const sizes = Float64Array.from([...weights.values()].flat(), Math.abs).sort();
  const limit = sizes[Math.floor(sizes.length * (1 - CLIPPED))];
  const round = (weight: number): number =>
    Math.round(LARGEST_WEIGHT * (1 + Math.max(-1, Math.min(1, weight / limit))));
  const rows = new Map([...weights].map(([hash, row]) => [hash, row.map(round)]));
  return packTable(rows, slots, WEIGHTS_LAYOUT);
}
