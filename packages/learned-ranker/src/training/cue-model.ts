import { sigmoid } from '@keygist/boosting';
import { WEIGHT_STEP, writeCues, ZERO_LEVEL } from '../model/cues.js';
import type { Evidence } from '../model/evidence.js';
import type { Example } from './examples.js';
import { SetOffsets } from './offsets.js';

export const BIAS = -2.5;
const EPOCHS = 3;
const DOCUMENTS_PER_STEP = 100;
/** A compact model drops any smaller weight, and most are smaller. */
const LEAST_WEIGHT = 0.06;
const GREATEST_WEIGHT = (ZERO_LEVEL - 1) * WEIGHT_STEP;

/** One document's viable phrases, as hashed cues. */
export interface CueRows {
  readonly example: Example;
  readonly evidence: Evidence;
  readonly places: Int32Array;
  readonly hashes: Int32Array;
}

export function toCueRows(example: Example, evidence: Evidence, places: Int32Array): CueRows {
  const hashes = new Int32Array(evidence.viable.length * places.length);
  const choice = { places, scattered: false };
  evidence.viable.forEach((phrase, at) => writeCues(evidence, phrase, choice, hashes, at * places.length));
  return { example, evidence, places, hashes };
}

/** A cue that training meets less often than this teaches nothing, and would blur the others in its place of the table. */
const FEWEST_SIGHTINGS = 3;
const RARE = 1 << 31;

/** Marks the rare cues, whose weights are read but never changed. They are counted in a far larger table than `size`. */
export function markRareCues(documents: readonly CueRows[], size: number): void {
  const counts = new Uint8ClampedArray(64 * size);
  const mask = counts.length - 1;
  for (const { hashes } of documents) for (const hash of hashes) counts[hash & mask]++;
  for (const { hashes } of documents) {
    for (let at = 0; at < hashes.length; at++) if (counts[hashes[at] & mask] < FEWEST_SIGHTINGS) hashes[at] |= RARE;
  }
}

export function shuffled<Item>(items: readonly Item[], random: () => number): Item[] {
  const keyed = items.map((item) => ({ item, key: random() }));
  return keyed.sort((one, other) => one.key - other.key).map(({ item }) => item);
}

export interface CueTraining {
  /** The number of entries in the table. */
  readonly size: number;
  readonly rate: number;
  readonly compact: boolean;
  readonly random: () => number;
}

/** A smaller error than this is learned from only now and then, and counts for more then. Most are that small. */
const SMALL_ERROR = 0.06;

/** `state` holds each weight, followed by the sum of its squared gradients. */
function learn(
  { example, evidence, places, hashes }: CueRows,
  state: Float32Array,
  offsets: SetOffsets,
  { rate, random }: CueTraining,
): void {
  const mask = state.length / 2 - 1;
  // The root lets the many light documents of a large set teach their words.
  const importance = Math.sqrt(example.weight);
  evidence.viable.forEach((phrase, row) => {
    const from = row * places.length;
    const to = from + places.length;
    let margin = BIAS + offsets.values[example.set];
    for (let at = from; at < to; at++) margin += state[2 * (hashes[at] & mask)];
    const probability = sigmoid(margin);
    const error = probability - example.labels[phrase];
    offsets.note(example.set, error, probability * (1 - probability));
    const chance = Math.min(1, Math.abs(error) / SMALL_ERROR);
    if (random() >= chance) return;
    const gradient = (importance * error) / chance;
    for (let at = from; at < to; at++) {
      if (hashes[at] & RARE) continue;
      const slot = 2 * (hashes[at] & mask);
      const squares = (state[slot + 1] += gradient * gradient);
      const weight = state[slot] - (rate * gradient) / Math.sqrt(1 + squares);
      state[slot] = weight > GREATEST_WEIGHT ? GREATEST_WEIGHT : weight < -GREATEST_WEIGHT ? -GREATEST_WEIGHT : weight;
    }
  });
}

/**
 * The first stage's table of weights: logistic regression by AdaGrad (Duchi, Hazan and Singer, 2011). Few passes keep
 * rare cues from being learned by heart.
 */
export function trainCueWeights(documents: readonly CueRows[], training: CueTraining): Uint8Array {
  const state = new Float32Array(2 * training.size);
  const offsets = new SetOffsets(documents.map(({ example }) => example));
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    shuffled(documents, training.random).forEach((rows, at) => {
      learn(rows, state, offsets, training);
      if ((at + 1) % DOCUMENTS_PER_STEP === 0) offsets.step();
    });
  }
  return new Uint8Array(training.size).map((_, slot) => {
    const weight = state[2 * slot];
    return ZERO_LEVEL + (training.compact && Math.abs(weight) < LEAST_WEIGHT ? 0 : Math.round(weight / WEIGHT_STEP));
  });
}
