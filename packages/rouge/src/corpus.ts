import { bootstrap, type Resampling } from './bootstrap.js';
import { invalidInput, invalidOption, KeygistError } from './errors.js';
import type { MetricName } from './metrics/by-name.js';
import {
  isIterable,
  OPTION_NAMES,
  resolveOptions,
  type DefaultMetric,
  type RougeOptions,
  type Settings,
} from './options.js';
import { scorePair, type References, type Scores } from './scorer.js';

export interface Pair {
  candidate: string;
  references: References;
}

export interface CorpusOptions<Name extends MetricName = MetricName> extends RougeOptions<Name>, Partial<Resampling> {}

export interface CorpusScores<Name extends MetricName = DefaultMetric> {
  /** The number of pairs. */
  count: number;
  mean: Scores<Name>;
  /** The lower end of each mean's confidence interval. */
  low: Scores<Name>;
  /** The upper end of each mean's confidence interval. */
  high: Scores<Name>;
}

const CORPUS_OPTION_NAMES = new Set([...OPTION_NAMES, 'resamples', 'confidence', 'seed']);
const MOST_RESAMPLES = 100_000;
const FIGURES_PER_METRIC = 3;

function resolveResampling({ resamples = 1000, confidence = 0.95, seed = 0 }: CorpusOptions): Resampling {
  if (!Number.isInteger(resamples) || resamples < 1 || resamples > MOST_RESAMPLES) {
    throw invalidOption('resamples', `a whole number from 1 to ${MOST_RESAMPLES}`, resamples);
  }
  if (!Number.isFinite(confidence) || confidence <= 0 || confidence >= 1) {
    throw invalidOption('confidence', 'a number between 0 and 1, such as 0.95', confidence);
  }
  if (!Number.isInteger(seed) || seed < 0 || seed >= 2 ** 32) {
    throw invalidOption('seed', `a whole number from 0 to ${2 ** 32 - 1}`, seed);
  }
  return { resamples, confidence, seed };
}

function scoreNumbered(pair: Pair, number: number, settings: Settings): Scores<MetricName> {
  if (typeof pair !== 'object' || pair === null) {
    throw invalidInput(`Pair ${number}`, 'an object with a candidate and references', pair);
  }
  try {
    return scorePair(pair.candidate, pair.references, settings);
  } catch (error) {
    throw error instanceof KeygistError ? new KeygistError(error.code, `Pair ${number}: ${error.message}`) : error;
  }
}

function scoresFromRow(row: number[], { metrics }: Settings): Scores<MetricName> {
  const scores = {} as Scores<MetricName>;
  metrics.forEach(({ name }, index) => {
    const [precision, recall, f] = row.slice(index * FIGURES_PER_METRIC);
    scores[name] = { precision, recall, f };
  });
  return scores;
}

/** The mean of each figure over the pairs, with its bootstrap interval. Reads the pairs once and keeps no text. */
export function rougeCorpus<Name extends MetricName = DefaultMetric>(
  pairs: Iterable<Pair>,
  options: CorpusOptions<Name> = {},
): CorpusScores<Name> {
  const settings = resolveOptions(options, CORPUS_OPTION_NAMES);
  const resampling = resolveResampling(options);
  if (!isIterable(pairs)) throw invalidInput('The pairs', 'a list or another synchronous iterable', pairs);

  const rows: number[] = [];
  let count = 0;
  for (const pair of pairs) {
    const scores = scoreNumbered(pair, ++count, settings);
    for (const { name } of settings.metrics) rows.push(scores[name].precision, scores[name].recall, scores[name].f);
  }
  const { mean, low, high } = bootstrap(rows, settings.metrics.length * FIGURES_PER_METRIC, resampling);
  return {
    count,
    mean: scoresFromRow(mean, settings),
    low: scoresFromRow(low, settings),
    high: scoresFromRow(high, settings),
  };
}
