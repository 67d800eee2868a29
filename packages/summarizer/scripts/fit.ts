import { createPredictor, type Forest, type Loss, squaredLoss, type Table, trainForest } from '@keygist/boosting';
import { foresee } from '../src/learned/appraise.js';
import type { ModelKind, SummaryModel } from '../src/learned/model.js';
import { createReader } from '../src/learned/reading.js';
import { SentenceColumn, sentenceFeatures } from '../src/learned/sentence-features.js';
import { termFeatures } from '../src/learned/term-features.js';
import { type Example, readPlainly } from './examples.js';
import { fitLexicon, isInText, type Lesson, NO_LEXICON } from './lexicon.js';

const LEXICON_FOLDS = 4;
const TERM_FOREST = { trees: 100, learningRate: 0.22, rowShare: 0.2, columnShare: 0.6 };
const SENTENCE_FOREST = { trees: 160, learningRate: 0.08, shrinkage: 50, rowShare: 0.3 };
/** Without words, what the second forest learns carries over less well to another language, so it counts for less. */
const TRUST = { english: 1, neutral: 0.7 };
/** Leaves are rounded to multiples of this, which nearly halves a forest's size. */
const LEAF_STEP = 16;

interface Rows {
  readonly table: Table;
  readonly labels: Float64Array;
  readonly weights: Float64Array;
}

function concatenate(arrays: readonly ArrayLike<number>[]): Float32Array {
  const joined = new Float32Array(arrays.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  for (const array of arrays) {
    joined.set(array, offset);
    offset += array.length;
  }
  return joined;
}

/** All the documents' rows as one table, with weights that average 1. */
function stack(parts: readonly Rows[]): { table: Table; labels: Float32Array; weights: Float32Array } {
  const labels = concatenate(parts.map((part) => part.labels));
  const weights = concatenate(parts.map((part) => part.weights));
  const mean = weights.reduce((sum, weight) => sum + weight) / weights.length;
  const values = concatenate(parts.map((part) => part.table.values));
  const table = { values, rows: labels.length, columns: parts[0].table.columns };
  return { table, labels, weights: weights.map((weight) => weight / mean) };
}

function weigh(all: readonly Example[], kind: ModelKind): Lesson[] {
  const examples = all.filter(({ genre }) => genre.shares[kind] > 0);
  const sizes = new Map<object, number>();
  for (const { genre } of examples) sizes.set(genre, (sizes.get(genre) ?? 0) + 1);
  return examples.map((example) => ({
    example,
    reading: readPlainly(example.sentences),
    weight: (example.genre.shares[kind] * examples.length) / (sizes.get(example.genre) ?? 1),
  }));
}

/** Reads each document by a lexicon fitted without it, so that the forests learn how far to trust one on new text. */
function readHeldOut(lessons: readonly Lesson[]): Lesson[] {
  const readers = Array.from({ length: LEXICON_FOLDS }, (_, fold) =>
    createReader(fitLexicon(lessons.filter((_, index) => index % LEXICON_FOLDS !== fold))),
  );
  return lessons.map((lesson, index) => ({
    ...lesson,
    reading: readers[index % LEXICON_FOLDS](lesson.example.sentences),
  }));
}

/** The loss of a geometric variable, which a few large counts do not sway. A margin is the logarithm of its mean. */
function countLoss(counts: Float32Array, weights: Float32Array): Loss {
  return {
    bias: Math.log(squaredLoss(counts, weights).bias),
    differentiate(margins, gradients, hessians) {
      for (let row = 0; row < margins.length; row++) {
        const mean = Math.exp(margins[row]);
        gradients[row] = (weights[row] * (mean - counts[row])) / (1 + mean);
        hessians[row] = (weights[row] * mean * (1 + counts[row])) / (1 + mean) ** 2;
      }
    },
  };
}

function coarsen(forest: Forest): Forest {
  const leaves = forest.leaves.map((leaf) => Math.round(leaf / LEAF_STEP) + 0);
  return { ...forest, leaves, scale: forest.scale * LEAF_STEP };
}

export function fitCounts(parts: readonly Rows[]): Forest {
  const { table, labels, weights } = stack(parts);
  return coarsen(trainForest(table, countLoss(labels, weights), TERM_FOREST));
}

function fitTermForest(lessons: readonly Lesson[]): Forest {
  return fitCounts(
    lessons.map(({ example, reading, weight }) => ({
      table: termFeatures(reading, sentenceFeatures(reading)),
      labels: example.uses,
      weights: example.uses.map(
        (_, term) => (Number(isInText(reading, term)) * weight) / Math.sqrt(example.uses.length),
      ),
    })),
  );
}

/**
 * Learns what the terms' forecast misses of a sentence's score. Only the order within a document
 * matters, and most of all near its top, so each document's mean is taken out and its likely sentences weigh most.
 */
function fitSentenceForest(lessons: readonly Lesson[], termForest: Forest): Forest {
  const termPredictor = createPredictor(termForest);
  const { table, labels, weights } = stack(
    lessons.map(({ example, reading, weight }) => {
      const { table } = foresee(reading, termPredictor, example.genre.sentences);
      const cell = (sentence: number, column: number): number => table.values[sentence * table.columns + column];
      const misses = example.scores.map((score, sentence) => score - cell(sentence, SentenceColumn.fScore));
      const likelihoods = misses.map((_, sentence) => cell(sentence, SentenceColumn.standing) ** 2);
      const total = likelihoods.reduce((sum, likelihood) => sum + likelihood);
      const mean = misses.reduce((sum, miss, at) => sum + miss * likelihoods[at], 0) / total;
      return {
        table,
        labels: misses.map((miss) => miss - mean),
        weights: likelihoods.map((likelihood) => (weight * likelihood) / Math.sqrt(total)),
      };
    }),
  );
  return coarsen(trainForest(table, squaredLoss(labels, weights), SENTENCE_FOREST));
}

export function fitModel(examples: readonly Example[], kind: ModelKind): SummaryModel {
  const plain = weigh(examples, kind);
  const lessons = kind === 'english' ? readHeldOut(plain) : plain;
  const termForest = fitTermForest(lessons);
  const sentenceForest = fitSentenceForest(lessons, termForest);
  return {
    lexicon: kind === 'english' ? fitLexicon(plain) : NO_LEXICON,
    termForest,
    sentenceForest: { ...sentenceForest, scale: TRUST[kind] * sentenceForest.scale },
  };
}
