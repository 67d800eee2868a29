import { bootstrap, type Resampling } from './bootstrap.js';
import { invalidInput, KeygistError } from './errors.js';
import type { MetricName } from './metrics/by-name.js';
import {
  isIterable,
  numberBetween,
  RULES,
  type Rules,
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

export interface CorpusOptions<Name extends MetricName = MetricName> extends RougeOptions<Name>, Resampling {}

export interface CorpusScores<Name extends MetricName = DefaultMetric> {
  /** The number of pairs. */
  count: number;
  mean: Scores<Name>;
  /** The lower end of each mean's confidence interval. */
  low: Scores<Name>;
  /** The upper end of each mean's confidence interval. */
  high: Scores<Name>;
}

const CORPUS_RULES: Rules = {
  ...RULES,
  resamples: numberBetween(1, 100_000, 'whole number'),
  confidence: ['a number between 0 and 1, such as 0.95', (value) => Number.isFinite(value) && value > 0 && value < 1],
  seed: numberBetween(0, 2 ** 32 - 1, 'whole number'),
};
const FIGURES_PER_METRIC = 3;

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
  const settings = resolveOptions(options, CORPUS_RULES);
  if (!isIterable(pairs)) throw invalidInput('The pairs', 'a list or another synchronous iterable', pairs);

  const rows: number[] = [];
  let count = 0;
  for (const pair of pairs) {
    const scores = scoreNumbered(pair, ++count, settings);
    for (const { name } of settings.metrics) rows.push(scores[name].precision, scores[name].recall, scores[name].f);
  }
  const { mean, low, high } = bootstrap(rows, settings.metrics.length * FIGURES_PER_METRIC, options);
  return {
    count,
    mean: scoresFromRow(mean, settings),
    low: scoresFromRow(low, settings),
    high: scoresFromRow(high, settings),
  };
}
