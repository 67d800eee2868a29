import { createPredictor, moveColumns, type Predictor, sigmoid } from '@keygist/boosting';
import { type Document, float64Array, frequencyOf, type ScoredPhrases, type Tagger } from '@keygist/core';
import { toBytes } from './byte-table.js';
import { findCandidates } from './candidates.js';
import { gatherEvidence } from './evidence.js';
import { type Facts, gatherFacts } from './features/facts.js';
import { FEATURES, placeOfFeature } from './features/columns.js';
import { writeFeatures } from './features/features.js';
import type { RankerModel } from './model.js';
import { shortlist } from './shortlist.js';
import { yieldToWholes } from './wholes.js';
import { commonnessIn } from './word-traits.js';

/** A model, ready to run. */
interface Runtime {
  readonly weights: Uint8Array;
  readonly commonnessOf: (stem: number) => number;
  readonly predict: Predictor;
}

const runtimes = new WeakMap<RankerModel, Runtime>();
let values = new Float32Array(0);

function runtimeOf(model: RankerModel): Runtime {
  let runtime = runtimes.get(model);
  if (!runtime) {
    const commonness = toBytes(model.commonness);
    runtime = {
      weights: toBytes(model.weights),
      commonnessOf: (stem) => commonnessIn(commonness, stem),
      predict: createPredictor(moveColumns(model.forest, model.features.map(placeOfFeature), FEATURES.length)),
    };
    runtimes.set(model, runtime);
  }
  return runtime;
}

/** The forest's margin for each row of the shortlist. */
function predictRows(facts: Facts, predict: Predictor): Float64Array {
  const columns = FEATURES.length;
  const rows = facts.shortlist.rows.length;
  if (values.length < rows * columns) values = new Float32Array(rows * columns);
  writeFeatures(facts, values, 0);
  return predict({ values, columns, rows }, float64Array(rows));
}

/** 1 for a phrase that stands once, falling to 0 for one that stands three times. */
function passingness(frequency: number): number {
  return frequency === 1 ? 1 : frequency === 2 ? 0.25 : 0;
}

/** Each candidate's chance of being a keyphrase. */
export interface Ranked extends ScoredPhrases {
  readonly facts: Facts;
}

/** The forest scores the shortlist. The other candidates keep the first stage's order, below all of those. */
export function rank(document: Document, tagger: Tagger | undefined, model: RankerModel): Ranked {
  const candidates = findCandidates(document, model.tagger === null ? undefined : tagger);
  const { weights, commonnessOf, predict } = runtimeOf(model);
  const facts = gatherFacts(shortlist(gatherEvidence(candidates, commonnessOf), model, weights));
  const { rows, margins } = facts.shortlist;
  const predicted = predictRows(facts, predict);
  rows.forEach(
    (phrase, row) => (predicted[row] -= model.emphasis * passingness(frequencyOf(candidates.phrases, phrase))),
  );

  const scores = float64Array(margins.length);
  let shift = 0;
  for (const margin of predicted) shift = Math.min(shift, margin - margins[rows[rows.length - 1]]);
  rows.forEach((phrase, row) => (scores[phrase] = sigmoid(predicted[row])));
  for (const phrase of candidates.viable) scores[phrase] ||= sigmoid(margins[phrase] + shift);
  yieldToWholes(candidates, rows, facts.fullNames, scores);
  return { phrases: candidates.phrases, scores, facts };
}
