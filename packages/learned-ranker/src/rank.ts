import { createPredictor, type Predictor, sigmoid } from '@keygist/boosting';
import { type Document, float64Array, frequencyOf, type ScoredPhrases, type Tagger } from '@keygist/core';
import { findCandidates } from './candidates.js';
import { gatherEvidence } from './evidence.js';
import { type Facts, gatherFacts } from './features/facts.js';
import type { Feature } from './features/feature.js';
import { featuresNamed, writeFeatures } from './features/features.js';
import type { RankerModel } from './model.js';
import { shortlist } from './shortlist.js';
import { yieldToWholes } from './wholes.js';
import { commonnessIn } from './word-traits.js';

interface Runtime {
  readonly features: readonly Feature[];
  readonly predict: Predictor;
  values: Float32Array;
}

const runtimes = new WeakMap<RankerModel, Runtime>();

function runtimeOf(model: RankerModel): Runtime {
  let runtime = runtimes.get(model);
  if (!runtime) {
    runtime = {
      features: featuresNamed(model.features),
      predict: createPredictor(model.forest),
      values: new Float32Array(),
    };
    runtimes.set(model, runtime);
  }
  return runtime;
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
  const runtime = runtimeOf(model);
  const evidence = gatherEvidence(candidates, (stem) => commonnessIn(model.commonness, stem));
  const facts = gatherFacts(shortlist(evidence, model));
  const { rows, margins } = facts.shortlist;
  const columns = runtime.features.length;
  if (runtime.values.length < rows.length * columns) runtime.values = new Float32Array(rows.length * columns);
  writeFeatures(facts, runtime.features, runtime.values, 0);
  const predicted = runtime.predict({ values: runtime.values, columns, rows: rows.length }, float64Array(rows.length));

  rows.forEach(
    (phrase, row) => (predicted[row] -= model.emphasis * passingness(frequencyOf(candidates.phrases, phrase))),
  );

  const scores = float64Array(margins.length);
  let shift = 0;
  for (const margin of predicted) shift = Math.min(shift, margin - margins[rows[rows.length - 1]]);
  for (const phrase of candidates.viable) scores[phrase] = sigmoid(margins[phrase] + shift);
  rows.forEach((phrase, row) => (scores[phrase] = sigmoid(predicted[row])));
  yieldToWholes(candidates, rows, facts.fullNames, scores);
  return { phrases: candidates.phrases, scores, facts };
}
