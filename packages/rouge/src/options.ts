import { invalidOption, KeygistError, optionError } from './errors.js';
import { metricNamed, type Metric, type MetricName, type MetricSettings } from './metrics/by-name.js';
import { PRESETS, type PresetName } from './presets.js';
import { MULTI_REFERENCE, type MultiReference } from './score.js';
import type { ReadSettings } from './text/read.js';
import { compileStopList } from './text/stop-list.js';

export interface RougeOptions<Name extends MetricName = MetricName> {
  /** The metrics to compute. Default: `rouge1`, `rouge2`, `rougeL` and `rougeLsum`. */
  metrics?: readonly Name[];
  /** `google` agrees with rouge-score and `perl` with ROUGE-1.5.5. Only `default` reads words beyond a-z and 0-9. */
  preset?: PresetName;
  /** Porter-stem the words of over three characters. Default: false. */
  stem?: boolean;
  /** Lower-case words and the stems to give them in place of Porter's. Needs `stem`. */
  stemExceptions?: ReadonlyMap<string, string> | Readonly<Record<string, string>>;
  /** Words to drop from every text, before stemming. */
  stopwords?: Iterable<string>;
  /** Score only this many words from the start of the candidate and of each reference. */
  wordLimit?: number;
  /** Default: `best-f`, or `pooled` with the `perl` preset. */
  multiReference?: MultiReference;
  /** How many times as much recall counts as precision in `f`. Default: 1. */
  beta?: number;
  /** ROUGE-W values a run of k matches at k to this power. Default: 1.2. */
  weight?: number;
}

export interface Settings extends ReadSettings, MetricSettings {
  metrics: { name: MetricName; measure: Metric }[];
}

const DEFAULT_METRICS = ['rouge1', 'rouge2', 'rougeL', 'rougeLsum'] as const;
export type DefaultMetric = (typeof DEFAULT_METRICS)[number];

/** What each option must be, to complete the sentence "It must be …", and the test of that. */
export type Rules = Readonly<Record<string, readonly [expected: string, accepts: (value: never) => boolean]>>;

export function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.iterator in value;
}

function isRecord(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !isIterable(value);
}

function oneOf(allowed: readonly string[]): Rules[string] {
  return [`one of ${allowed.join(', ')}`, (value) => allowed.includes(value)];
}

export function numberBetween(least: number, most: number, kind: 'number' | 'whole number' = 'number'): Rules[string] {
  const isOfKind = kind === 'number' ? Number.isFinite : Number.isInteger;
  return [`a ${kind} from ${least} to ${most}`, (value) => isOfKind(value) && value >= least && value <= most];
}

export const RULES = {
  metrics: ["a list such as ['rouge1', 'rougeL']", (value: unknown) => Array.isArray(value) && value.length > 0],
  preset: oneOf(Object.keys(PRESETS)),
  stem: ['true or false', (value) => typeof value === 'boolean'],
  stemExceptions: [
    "a Map or an object such as { geese: 'goose' }",
    (value: unknown) => value instanceof Map || isRecord(value),
  ],
  stopwords: ['a list or a Set of words', isIterable],
  wordLimit: ['a whole number of at least 1', (value) => Number.isInteger(value) && value >= 1],
  multiReference: oneOf(MULTI_REFERENCE),
  beta: numberBetween(0, 1000),
  weight: numberBetween(1, 5),
} satisfies Record<keyof RougeOptions, Rules[string]>;

function checkOptions(options: unknown, rules: Rules): void {
  if (!isRecord(options)) {
    throw new KeygistError('INVALID_OPTION', 'The options must be an object such as { stem: true }.');
  }
  for (const name in options) {
    if (!Object.hasOwn(rules, name)) {
      const known = Object.keys(rules);
      throw optionError(name, (nameOf) => `There is no option "${nameOf(name)}". Use ${known.map(nameOf).join(', ')}.`);
    }
    const [expected, accepts] = rules[name];
    const value = options[name as never];
    if (value !== undefined && !accepts(value)) throw invalidOption(name, expected, value);
  }
}

function strings(name: string, values: Iterable<unknown>): string[] {
  return Array.from(values, (value) => {
    if (typeof value !== 'string') throw invalidOption(name, 'a string in each entry', value);
    return value;
  });
}

function resolveExceptions(exceptions: object, stem: boolean): Map<string, string> {
  if (!stem) {
    throw optionError(
      'stemExceptions',
      (nameOf) => `${nameOf('stemExceptions')} applies only to stemming. Set ${nameOf('stem')} to true.`,
    );
  }
  const stems = new Map<string, string>(exceptions instanceof Map ? exceptions : Object.entries(exceptions));
  strings('stemExceptions', stems.values());
  return stems;
}

/** Checks the options, and fills in the defaults. */
export function resolveOptions(options: RougeOptions, rules: Rules = RULES): Settings {
  checkOptions(options, rules);
  const preset = PRESETS[options.preset ?? 'default'];
  const { metrics = DEFAULT_METRICS, stem = false, beta = 1, weight = 1.2 } = options;
  const { multiReference = preset.multiReference, stemExceptions, stopwords, wordLimit } = options;
  return {
    metrics: metrics.map((name) => ({ name, measure: metricNamed(name) })),
    preset,
    stem,
    stemExceptions: stemExceptions && resolveExceptions(stemExceptions, stem),
    stopList: stopwords && compileStopList(strings('stopwords', stopwords), preset),
    wordLimit,
    multiReference,
    beta,
    weight,
  };
}
