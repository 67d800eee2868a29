import { firstStart, frequencyOf } from '@keygist/core';
import type { Facts } from './facts.js';
import type { Feature, Row } from './feature.js';
import { LEXICAL } from './lexical.js';
import { NEUTRAL } from './neutral.js';

/** Saved models name their features, so a name must keep its meaning for good. */
export const FEATURES: ReadonlyMap<string, Feature> = new Map(Object.entries({ ...NEUTRAL, ...LEXICAL }));
export const NEUTRAL_FEATURES = Object.keys(NEUTRAL);

/** Writes the shortlist's features row by row into `values`, from `at`. */
export function writeFeatures(facts: Facts, features: readonly Feature[], values: Float32Array, at: number): void {
  const { phrases } = facts;
  const rows = facts.shortlist.rows.map((phrase, row): Row => {
    const start = firstStart(phrases, phrase);
    return { row, phrase, start, end: start + phrases.lengths[phrase], frequency: frequencyOf(phrases, phrase) };
  });
  features.forEach((feature, column) => {
    const valueOf = feature(facts);
    for (let row = 0; row < rows.length; row++) values[at + row * features.length + column] = valueOf(rows[row]);
  });
}

export function featuresNamed(names: readonly string[]): Feature[] {
  return names.flatMap((name) => FEATURES.get(name) ?? []);
}
