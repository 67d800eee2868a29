import { createPredictor, moveColumns, type Predictor, sigmoid } from '@keygist/boosting';
import { float64Array, frequencyOf } from '@keygist/core';
import type { Candidates } from '../candidates/candidates.js';
import { unpackTable } from './byte-table.js';
import { placesOfCues } from './cues.js';
import { type Evidence, gatherEvidence } from './evidence.js';
import { FEATURES, placeOfFeature } from './features/columns.js';
import { type Facts, gatherFacts } from './features/facts.js';
import { writeFeatures } from './features/features.js';
import type { RankerModel } from './file.js';
import { type Lexicon, toLexicon } from './lexicon.js';
import { type CueWeights, shortlist } from './shortlist.js';

/** A model, ready to run. */
interface Runtime {
  /** The first stage, for a language whose words the model knows and for any other. */
  readonly known: CueWeights;
  readonly unknown: CueWeights;
  readonly lexicon: Lexicon;
  readonly predict: Predictor;
}

const BOOK_LEAN = 0.7;
const LARGE_COUNT = 12;

const runtimes = new WeakMap<RankerModel, Runtime>();
let values = new Float32Array(0);

function runtimeOf(model: RankerModel): Runtime {
  let runtime = runtimes.get(model);
  if (!runtime) {
    const { cues, scattered, bias, hopeless } = model;
    const table = unpackTable(model.weights);
    runtime = {
      known: { places: placesOfCues(cues, true), scattered, bias, table, hopeless },
      unknown: { places: placesOfCues(cues, false), scattered, bias, table, hopeless },
      lexicon: toLexicon(unpackTable(model.commonness), unpackTable(model.labels)),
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

/**
 * The log-odds that a phrase gains in a text longer than any with labels. The trees tell no large count from a larger
 * one, and a book is about what it keeps naming.
 */
function bookLean({ phrases, shrink }: Evidence, phrase: number): number {
  return shrink === 1 ? 0 : BOOK_LEAN * (1 - shrink) * Math.log((shrink * frequencyOf(phrases, phrase)) / LARGE_COUNT);
}

export interface Verdict {
  /** Each candidate's chance of being a keyphrase, or 0 if it is not viable. */
  readonly chances: Float64Array;
  /** The candidates that stand a real chance. */
  readonly shortlisted: readonly number[];
  /** Whether one person speaks to another in the text. */
  readonly personal: boolean;
}

/** The forest scores the first stage's shortlist. The other candidates keep that stage's order, below all of those. */
export function scoreCandidates(candidates: Candidates, model: RankerModel): Verdict {
  const { known, unknown, lexicon, predict } = runtimeOf(model);
  const { code } = candidates.document.language;
  const knowsWords = model.wordsOf.includes(code);
  const evidence = gatherEvidence(candidates, knowsWords ? lexicon : undefined);
  const facts = gatherFacts(shortlist(evidence, knowsWords ? known : unknown));
  const { rows, margins } = facts.shortlist;
  const predicted = predictRows(facts, predict);

  const chances = float64Array(margins.length);
  let shift = 0;
  for (const margin of predicted) shift = Math.min(shift, margin - margins[rows[rows.length - 1]]);
  rows.forEach((phrase, row) => (chances[phrase] = sigmoid(predicted[row] + bookLean(evidence, phrase))));
  for (const phrase of candidates.viable) chances[phrase] ||= sigmoid(margins[phrase] + shift);
  return { chances, shortlisted: rows, personal: evidence.style.personal };
}
