import { logisticLoss, seededRandom, type Table, trainForest, type TrainingOptions } from '@keygist/boosting';
import type { Document } from '@keygist/core';
import { accuracy } from '@keygist/evaluate';
import { toBytes } from '../byte-table.js';
import { CUES, NEUTRAL_CUES } from '../cues.js';
import { gatherEvidence } from '../evidence.js';
import { gatherFacts } from '../features/facts.js';
import { FEATURES, NEUTRAL_FEATURES } from '../features/columns.js';
import { writeFeatures } from '../features/features.js';
import { FORMAT, type RankerModel, VERSION } from '../model.js';
import { type Shortlist, shortlist } from '../shortlist.js';
import { DocumentFrequencies } from './commonness.js';
import { shuffled, toCueRows, trainCueModel } from './cue-model.js';
import type { Example } from './examples.js';

export interface FitOptions {
  /** Learn nothing that depends on the language's words. */
  readonly neutral?: boolean;
  /** Unlabelled documents that add to what is known of how common words are. */
  readonly background?: readonly Document[];
  /** The log-odds that a phrase loses for standing only once. */
  readonly emphasis?: number;
  readonly forest?: TrainingOptions;
  readonly seed?: number;
  /** Called with the share of the work that is done. */
  readonly onProgress?: (share: number) => void;
}

const FOLDS = 5;
const FEWEST_TREES = 60;
const MOST_TREES = 500;
const FOREST = { depth: 6, learningRate: 0.06, shrinkage: 20, rowShare: 0.4, columnShare: 0.25 };
const FIRST_STAGE_SHARE = 0.3;

function tableSize(entries: number, most: number): number {
  return Math.min(2 ** Math.ceil(Math.log2(entries + 1)), most);
}

/** A phrase adds to F when its chance is over half of the best F within reach (Lipton, Elkan and Naryanaswamy, 2014). */
function chooseCutoff(
  margins: readonly number[],
  labels: readonly number[],
  weights: readonly number[],
  examples: readonly Example[],
): number {
  const assigned = examples.reduce((sum, { labelCount, weight }) => sum + labelCount * weight, 0);
  let [correct, extracted, best] = [0, 0, 0];
  for (const row of [...margins.keys()].sort((one, other) => margins[other] - margins[one])) {
    correct += weights[row] * labels[row];
    extracted += weights[row];
    best = Math.max(best, accuracy(correct, extracted, assigned).f);
  }
  return best / 2;
}

/** The first `columns` features of every shortlisted phrase. */
function tabulate(shortlists: readonly Shortlist[], rows: number, columns: number): Table {
  const values = new Float32Array(rows * FEATURES.length);
  let first = 0;
  for (const list of shortlists) {
    writeFeatures(gatherFacts(list), values, first);
    first += list.rows.length;
  }
  for (let row = 0; row < rows; row++)
    values.copyWithin(row * columns, row * FEATURES.length, row * FEATURES.length + columns);
  return { values, columns, rows };
}

/**
 * The forest must see first-stage scores as they will be on a new document, so each training document gets them from a
 * model that has not seen it.
 */
export function fit(examples: readonly Example[], options: FitOptions = {}): RankerModel {
  const { neutral = false, background = [], seed = 1, onProgress } = options;
  const { document, tagger } = examples[0].candidates;
  const cues = neutral ? NEUTRAL_CUES : CUES;
  const features = neutral ? NEUTRAL_FEATURES : FEATURES;
  const random = seededRandom(seed);
  const phrases = examples.reduce((sum, { candidates }) => sum + candidates.viable.length, 0);
  const size = tableSize(8 * phrases, neutral ? 1 << 14 : 1 << 18);

  const frequencies = new DocumentFrequencies(neutral ? 1 : tableSize(2 * phrases, 1 << 17));
  for (const counted of [...examples.map(({ candidates }) => candidates.document), ...background])
    frequencies.add(counted);
  const documents = shuffled(examples, random).map((example) => {
    const evidence = gatherEvidence(example.candidates, (stem) => frequencies.withoutOwn(stem));
    return { evidence, ...toCueRows(example, evidence, cues.length) };
  });
  const heldOut = Array.from({ length: FOLDS }, (_, fold) => {
    onProgress?.((FIRST_STAGE_SHARE * fold) / FOLDS);
    return trainCueModel(
      documents.filter((_, at) => at % FOLDS !== fold),
      cues,
      size,
      random,
    );
  });
  const tables = heldOut.map(({ weights }) => toBytes(weights));
  const shortlists = documents.map(({ evidence }, at) => shortlist(evidence, heldOut[at % FOLDS], tables[at % FOLDS]));

  const labels = shortlists.flatMap(({ rows }, at) => rows.map((phrase) => documents[at].example.labels[phrase]));
  const margins = shortlists.flatMap((list) => list.rows.map((phrase) => list.margins[phrase]));
  const weights = shortlists.flatMap(({ rows }, at) => rows.map(() => documents[at].example.weight));
  const table = tabulate(shortlists, labels.length, features.length);
  const settings = {
    ...FOREST,
    trees: Math.min(MOST_TREES, FEWEST_TREES + (table.rows >> 5)),
    ...options.forest,
    seed,
  };
  const onTree = (done: number): void =>
    onProgress?.(FIRST_STAGE_SHARE + ((1 - FIRST_STAGE_SHARE) * done) / settings.trees);
  const forest = trainForest(table, logisticLoss(labels, weights), { ...settings, onTree });

  return {
    format: FORMAT,
    version: VERSION,
    language: neutral ? null : document.language.code,
    tagger: tagger?.name ?? null,
    features,
    emphasis: options.emphasis ?? 0,
    cutoff: chooseCutoff(margins, labels, weights, examples),
    ...trainCueModel(documents, cues, size, random),
    commonness: frequencies.toTable(),
    forest,
  };
}
