import { invalidOption } from '../errors.js';
import type { Preset } from '../presets.js';
import { addTallies, combine, type Combination, type Score, type Tally } from '../score.js';
import type { Tokens } from '../text/scan.js';
import { tallyLcs, tallyUnionLcs } from './lcs.js';
import { tallyNGrams } from './n-grams.js';
import { tallySkipBigrams } from './skip-bigrams.js';
import { tallyUnionWeightedLcs, tallyWeightedLcs } from './weighted-lcs.js';

const GRAM_SIZES = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;

/** The number after `rougeS` or `rougeSU` is the most words that a pair may skip. Without it there is no bound. */
export type MetricName =
  `rouge${(typeof GRAM_SIZES)[number] | 'L' | 'Lsum' | 'W' | 'S' | 'SU'}` | `rouge${'S' | 'SU'}${number}`;

export interface MetricSettings extends Combination {
  preset: Preset;
  weight: number;
}

interface Texts {
  candidate: Tokens;
  references: Tokens[];
  /** Every term id is below this. */
  termCount: number;
}

export type Metric = (texts: Texts, settings: MetricSettings) => Score;

function fromTally(tally: (candidate: Tokens, reference: Tokens, termCount: number, preset: Preset) => Tally): Metric {
  return ({ candidate, references, termCount }, settings) =>
    combine(
      references.map((reference) => tally(candidate, reference, termCount, settings.preset)),
      settings,
    );
}

function rougeN(n: number): Metric {
  return fromTally((candidate, reference) => tallyNGrams(candidate.terms, reference.terms, n));
}

const rougeL = fromTally((candidate, reference, termCount, { byLine }) =>
  byLine ? tallyUnionLcs(candidate, reference, termCount) : tallyLcs(candidate.terms, reference.terms, termCount),
);

const rougeW: Metric = ({ candidate, references, termCount }, settings) => {
  const { preset, weight } = settings;
  // ROUGE-1.5.5 dies on a reference with no words, whatever the others hold.
  if (preset.byLine && references.some(({ terms }) => terms.length === 0)) return { precision: 0, recall: 0, f: 0 };
  const tallies = references.map((reference) =>
    preset.byLine
      ? tallyUnionWeightedLcs(candidate, reference, termCount, weight)
      : tallyWeightedLcs(candidate.terms, reference.terms, weight),
  );
  return combine(tallies, settings, weight);
};

function rougeS(gap: number, withUnigrams: boolean): Metric {
  return fromTally(({ terms: candidate }, { terms: reference }, termCount, { lastUnigram }) => {
    const pairs = tallySkipBigrams(candidate, reference, termCount, gap);
    if (!withUnigrams) return pairs;
    const end = lastUnigram ? undefined : -1;
    return addTallies(pairs, tallyNGrams(candidate.slice(0, end), reference.slice(0, end), 1));
  });
}

const METRICS = new Map<string, Metric>([
  ...GRAM_SIZES.map((n) => [`rouge${n}`, rougeN(n)] as const),
  ['rougeL', rougeL],
  ['rougeLsum', fromTally(tallyUnionLcs)],
  ['rougeW', rougeW],
]);

export function metricNamed(name: string): Metric {
  const metric = METRICS.get(name);
  if (metric) return metric;
  const skip = typeof name === 'string' && /^rougeS(U?)(\d*)$/.exec(name);
  if (skip) return rougeS(skip[2] ? Number(skip[2]) : Infinity, skip[1] === 'U');
  throw invalidOption(
    'metrics',
    'from rouge1 to rouge9, rougeL, rougeLsum, rougeW, rougeS, rougeSU, or one of the last two with a gap, as in rougeSU4',
    name,
  );
}
