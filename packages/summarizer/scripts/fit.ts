import { createPredictor, type Forest, type Loss, squaredLoss, type Table, trainForest } from '@keygist/boosting';
import { foresee } from '../src/learned/appraise.js';
import type { ModelKind, SummaryModel } from '../src/learned/model.js';
import { createReader } from '../src/learned/reading.js';
import { SentenceColumn, sentenceFeatures } from '../src/learned/sentence-features.js';
import { createTable } from '../src/learned/table.js';
import { termFeatures } from '../src/learned/term-features.js';
import { type Example, readPlainly } from './examples.js';
import { fitLexicon, isInText, type Lesson, NO_LEXICON } from './lexicon.js';

const LEXICON_FOLDS = 4;
const TERM_FOREST = { trees: 88, learningRate: 0.22, rowShare: 0.3, columnShare: 0.6 };
const SENTENCE_FOREST = { trees: 150, learningRate: 0.085, shrinkage: 50, rowShare: 0.3 };
/** A term weighs by the root of its count, up to this count, since it is in that many sentences. */
const WEIGHTIEST_COUNT = 10;
/** How fast a sentence's weight grows with its F, as a share of the best one's. Without words it gains nothing. */
const FOCUS = { english: 2, neutral: 0 };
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
      table: termFeatures(reading, sentenceFeatures(reading), createTable),
      labels: example.uses,
      weights: example.uses.map(
        (_, term) =>
          Number(isInText(reading, term)) *
          weight *
          Math.sqrt(Math.min(reading.counts[term], WEIGHTIEST_COUNT) / example.uses.length),
      ),
    })),
  );
}

/** A document's sentences, with each one's F by the terms' forecast and the best of those. */
interface Contest extends Rows {
  readonly forecasts: Float64Array;
  readonly best: number;
}

/**
 * Squared error within each document, whose mean error is free, since only the order of its sentences matters. That
 * matters most at the top, so a document's weight moves to the sentences that the forest so far would choose.
 */
function contestLoss(contests: readonly Contest[], misses: Float32Array, weights: Float32Array, focus: number): Loss {
  return {
    bias: 0,
    differentiate(margins, gradients, hessians) {
      let first = 0;
      for (const { forecasts, best } of contests) {
        const end = first + forecasts.length;
        let [weight, attention, error] = [0, 0, 0];
        for (let row = first; row < end; row++) {
          hessians[row] = weights[row] * Math.exp((focus * (forecasts[row - first] + margins[row])) / best);
          weight += weights[row];
          attention += hessians[row];
          error += hessians[row] * (margins[row] - misses[row]);
        }
        for (let row = first; row < end; row++) {
          hessians[row] *= weight / attention;
          gradients[row] = hessians[row] * (margins[row] - misses[row] - error / attention);
        }
        first = end;
      }
    },
  };
}

/** Learns what the terms' forecast misses of a sentence's score. The sentences that it finds likely weigh most. */
function fitSentenceForest(lessons: readonly Lesson[], termForest: Forest, focus: number): Forest {
  const termPredictor = createPredictor(termForest);
  const contests = lessons.map(({ example, reading, weight }): Contest => {
    const { table } = foresee(reading, termPredictor, example.genre.sentences);
    const forecasts = example.scores.map(
      (_, sentence) => table.values[sentence * table.columns + SentenceColumn.fScore],
    );
    const best = Math.max(...forecasts);
    const likelihoods = forecasts.map((forecast) => (forecast / best) ** 2);
    const total = likelihoods.reduce((sum, likelihood) => sum + likelihood);
    const labels = example.scores.map((score, sentence) => score - forecasts[sentence]);
    return {
      table,
      labels,
      forecasts,
      best,
      weights: likelihoods.map((likelihood) => (weight * likelihood) / Math.sqrt(total)),
    };
  });
  const { table, labels, weights } = stack(contests);
  return coarsen(trainForest(table, contestLoss(contests, labels, weights, focus), SENTENCE_FOREST));
}

export function fitModel(examples: readonly Example[], kind: ModelKind): SummaryModel {
  const plain = weigh(examples, kind);
  const lessons = kind === 'english' ? readHeldOut(plain) : plain;
  const termForest = fitTermForest(lessons);
  const sentenceForest = fitSentenceForest(lessons, termForest, FOCUS[kind]);
  return {
    lexicon: kind === 'english' ? fitLexicon(plain) : NO_LEXICON,
    termForest,
    sentenceForest: { ...sentenceForest, scale: TRUST[kind] * sentenceForest.scale },
  };
}
