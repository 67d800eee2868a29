import {
  type Forest,
  logisticLoss,
  seededRandom,
  type Table,
  trainForest,
  type TrainingOptions,
} from '@keygist/boosting';
import { frequencyOf } from '@keygist/core';
import { accuracy } from '@keygist/evaluate';
import { packTable, tableSize } from '../model/byte-table.js';
import { CURRENT_CUES, placesOfCues, SHAPE_CUES, ZERO_LEVEL } from '../model/cues.js';
import { gatherEvidence } from '../model/evidence.js';
import { FEATURES, placeOfFeature } from '../model/features/columns.js';
import { gatherFacts } from '../model/features/facts.js';
import { writeFeatures } from '../model/features/features.js';
import { FORMAT, type RankerModel, VERSION } from '../model/file.js';
import { type Shortlist, shortlist } from '../model/shortlist.js';
import {
  BIAS,
  type CueRows,
  type CueTraining,
  markRareCues,
  shuffled,
  toCueRows,
  trainCueWeights,
} from './cue-model.js';
import type { Example } from './examples.js';
import { countLexicon } from './lexicon.js';
import { SetOffsets, withOffsets } from './offsets.js';

export interface FitOptions {
  /** The most entries in the first stage's table. */
  readonly mostWeights?: number;
  /** The first stage's learning rate. A lower one learns less of any one genre's words. */
  readonly rate?: number;
  /** Whether to keep the tables small, by leaving out what a large set can do without. */
  readonly compact?: boolean;
  /** The cues and the features to do without. */
  readonly spareCues?: readonly string[];
  readonly spareFeatures?: readonly string[];
  /** The forest sees only a sample of the documents that weigh less than this, which saves time on a large set. */
  readonly leastWeight?: number;
  /** The log-odds below which a phrase is not shortlisted. */
  readonly hopeless?: number;
  /** The log-odds that a phrase loses for standing only once. */
  readonly emphasis?: number;
  readonly forest?: TrainingOptions;
  readonly seed?: number;
  /** Called with the share of the work that is done. */
  readonly onProgress?: (share: number) => void;
}

/** A training document's shortlist, as the forest learns from it. */
interface Lesson {
  readonly list: Shortlist;
  readonly example: Example;
  readonly weight: number;
}

/** The log-odds of a 6% chance. */
const HOPELESS = -2.8;
const RATE = 0.08;
const FOLDS = 4;
const FEWEST_TREES = 60;
const MOST_TREES = 500;
const FOREST = { depth: 6, learningRate: 0.06, shrinkage: 20, rowShare: 0.4, columnShare: 0.25 };
const FIRST_STAGE_SHARE = 0.3;

/** A phrase adds to F when its chance is over half of the best F within reach (Lipton, Elkan and Naryanaswamy, 2014). */
function chooseCutoff(lessons: readonly Lesson[]): number {
  const assigned = lessons.reduce((sum, { example, weight }) => sum + example.labelCount * weight, 0);
  const rows = lessons.flatMap(({ list, example, weight }) =>
    list.rows.map((phrase) => ({ margin: list.margins[phrase], label: example.labels[phrase], weight })),
  );
  let [correct, extracted, best] = [0, 0, 0];
  for (const { label, weight } of rows.sort((one, other) => other.margin - one.margin)) {
    correct += weight * label;
    extracted += weight;
    best = Math.max(best, accuracy(correct, extracted, assigned).f);
  }
  return best / 2;
}

/** The features of every shortlisted phrase. A spare one is 0 throughout, so no tree asks about it. */
function tabulate(lessons: readonly Lesson[], rows: number, spare: readonly string[]): Table {
  const values = new Float32Array(rows * FEATURES.length);
  let first = 0;
  for (const { list } of lessons) {
    writeFeatures(gatherFacts(list), values, first);
    first += list.rows.length;
  }
  for (const column of spare.map(placeOfFeature)) {
    for (let at = column; at < values.length; at += FEATURES.length) values[at] = 0;
  }
  return { values, columns: FEATURES.length, rows };
}

/** Weighing a label by this takes `emphasis` from the log-odds of phrases that stand once, and a little for twice. */
function emphasized(frequency: number, emphasis: number): number {
  return frequency > 2 ? 1 : Math.exp(-emphasis / frequency ** 2);
}

function fitForest(lessons: readonly Lesson[], options: FitOptions): Forest {
  const { forest, emphasis = 0, spareFeatures = [], seed, onProgress } = options;
  const labels = lessons.flatMap(({ list, example }) => list.rows.map((phrase) => example.labels[phrase]));
  const weights = lessons.flatMap(({ list, example, weight }) =>
    list.rows.map(
      (phrase) =>
        weight * (example.labels[phrase] ? emphasized(frequencyOf(list.evidence.phrases, phrase), emphasis) : 1),
    ),
  );
  const settings = { ...FOREST, trees: Math.min(MOST_TREES, FEWEST_TREES + (labels.length >> 5)), ...forest };
  const onTree = (done: number): void =>
    onProgress?.(FIRST_STAGE_SHARE + ((1 - FIRST_STAGE_SHARE) * done) / settings.trees);
  const table = tabulate(lessons, labels.length, spareFeatures);
  const sets = lessons.flatMap(({ list, example }) => list.rows.map(() => example.set));
  const offsets = new SetOffsets(lessons.map(({ example }) => example));
  const loss = withOffsets(logisticLoss(Uint8Array.from(labels), Float64Array.from(weights)), sets, offsets);
  return trainForest(table, loss, { ...settings, seed: seed ?? 1, onTree });
}

/**
 * The forest must see first-stage scores as they will be on a new document, so each training document gets them from a
 * model that has not seen it.
 */
function heldOutLessons(documents: readonly CueRows[], training: CueTraining, options: FitOptions): Lesson[] {
  const { leastWeight = 0, hopeless = HOPELESS, onProgress } = options;
  const lessons: Lesson[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    onProgress?.((FIRST_STAGE_SHARE * fold) / FOLDS);
    const others = documents.filter((_, at) => at % FOLDS !== fold);
    const table = trainCueWeights(others, training);
    for (const { example, evidence, places } of documents.filter((_, at) => at % FOLDS === fold)) {
      if (training.random() * leastWeight > example.weight) continue;
      const list = shortlist(evidence, { places, scattered: false, bias: BIAS, table, hopeless });
      lessons.push({ list, example, weight: Math.max(example.weight, leastWeight) });
    }
  }
  return lessons;
}

function languagesOf(examples: readonly Example[]): string[] {
  return [...new Set(examples.map(({ candidates }) => candidates.document.language.code))];
}

export function fit(examples: readonly Example[], options: FitOptions = {}): RankerModel {
  const { mostWeights = 1 << 19, rate = RATE, compact = false, spareCues = [], seed = 1 } = options;
  const random = seededRandom(seed);
  const known = examples.filter(({ teachesWords }) => teachesWords);
  const cues = (known.length > 0 ? CURRENT_CUES : SHAPE_CUES).filter((name) => !spareCues.includes(name));
  const phrases = examples.reduce((sum, { candidates }) => sum + candidates.viable.length, 0);
  const size = tableSize(8 * phrases, mostWeights);
  const lexicon = countLexicon(known, compact);
  const training = { size, rate, compact, random };
  const [withWords, withoutWords] = [placesOfCues(cues, true), placesOfCues(cues, false)];
  const documents = shuffled(examples, random).map((example) =>
    example.teachesWords
      ? toCueRows(example, gatherEvidence(example.candidates, lexicon.without(example)), withWords)
      : toCueRows(example, gatherEvidence(example.candidates, undefined), withoutWords),
  );
  markRareCues(documents, size);
  const lessons = heldOutLessons(documents, training, options);
  const [language, ...others] = languagesOf(examples);
  return {
    format: FORMAT,
    version: VERSION,
    language: others.length === 0 ? language : null,
    tagger: examples[0].candidates.tagger?.name ?? null,
    phrases: examples[0].kind,
    wordsOf: languagesOf(known),
    cues,
    bias: BIAS,
    weights: packTable(trainCueWeights(documents, training), ZERO_LEVEL),
    scattered: false,
    hopeless: options.hopeless ?? HOPELESS,
    commonness: lexicon.commonness,
    labels: lexicon.labels,
    features: FEATURES,
    forest: fitForest(lessons, options),
    cutoff: chooseCutoff(lessons),
  };
}
