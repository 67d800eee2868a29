import { sigmoid } from '@keygist/boosting';
import { toByteTable } from '../byte-table.js';
import { WEIGHT_STEP, writeCues, ZERO_LEVEL } from '../cues.js';
import type { Evidence } from '../evidence.js';
import type { CueModel } from '../shortlist.js';
import type { Example } from './examples.js';

const BIAS = -2.5;
const EPOCHS = 4;
const RATE = 0.05;

/** One document's viable phrases, as hashed cues. */
export interface CueRows {
  readonly example: Example;
  readonly cues: Int32Array;
}

export function toCueRows(example: Example, evidence: Evidence, count: number): CueRows {
  const cues = new Int32Array(evidence.viable.length * count);
  evidence.viable.forEach((phrase, at) => writeCues(evidence, phrase, count, cues, at * count));
  return { example, cues };
}

export function shuffled<Item>(items: readonly Item[], random: () => number): Item[] {
  const keyed = items.map((item) => ({ item, key: random() }));
  return keyed.sort((one, other) => one.key - other.key).map(({ item }) => item);
}

/** Logistic regression by AdaGrad (Duchi, Hazan and Singer, 2011). Few passes keep rare cues from being learned by heart. */
export function trainCueModel(
  documents: readonly CueRows[],
  cues: readonly string[],
  size: number,
  random: () => number,
): CueModel {
  const weights = new Float32Array(size);
  const squares = new Float32Array(size).fill(1);
  const limit = (ZERO_LEVEL - 1) * WEIGHT_STEP;
  const mask = size - 1;
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const { example, cues: hashes } of shuffled(documents, random)) {
      const { viable } = example.candidates;
      for (let row = 0; row < viable.length; row++) {
        const from = row * cues.length;
        let margin = BIAS;
        for (let at = from; at < from + cues.length; at++) margin += weights[hashes[at] & mask];
        const gradient = example.weight * (sigmoid(margin) - example.labels[viable[row]]);
        for (let at = from; at < from + cues.length; at++) {
          const slot = hashes[at] & mask;
          squares[slot] += gradient * gradient;
          const weight = weights[slot] - (RATE * gradient) / Math.sqrt(squares[slot]);
          weights[slot] = weight > limit ? limit : weight < -limit ? -limit : weight;
        }
      }
    }
  }
  return {
    cues,
    bias: BIAS,
    weights: toByteTable(weights.map((weight) => ZERO_LEVEL + Math.round(weight / WEIGHT_STEP))),
  };
}
