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

const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];

export const OPTION_NAMES: ReadonlySet<string> = new Set<keyof RougeOptions>([
  'metrics',
  'preset',
  'stem',
  'stemExceptions',
  'stopwords',
  'wordLimit',
  'multiReference',
  'beta',
  'weight',
]);

export function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.iterator in value;
}

function isRecord(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !isIterable(value);
}

function checkNames(options: unknown, known: ReadonlySet<string>): void {
  if (!isRecord(options)) {
    throw new KeygistError('INVALID_OPTION', 'The options must be an object such as { stem: true }.');
  }
  for (const name in options) {
    if (known.has(name)) continue;
    throw optionError(
      name,
      (nameOf) => `There is no option "${nameOf(name)}". Use ${[...known].map(nameOf).join(', ')}.`,
    );
  }
}

function oneOf<Value>(name: string, value: Value, allowed: readonly Value[]): Value {
  if (!allowed.includes(value)) throw invalidOption(name, `one of ${allowed.join(', ')}`, value);
  return value;
}

function numberBetween(name: string, value: number, least: number, most: number): number {
  if (!Number.isFinite(value) || value < least || value > most) {
    throw invalidOption(name, `a number from ${least} to ${most}`, value);
  }
  return value;
}

function resolveMetrics(names: readonly MetricName[]): Settings['metrics'] {
  if (!Array.isArray(names) || names.length === 0) {
    throw invalidOption('metrics', "a list such as ['rouge1', 'rougeL']", names);
  }
  return names.map((name) => ({ name, measure: metricNamed(name) }));
}

function strings(name: string, values: Iterable<unknown>): string[] {
  return Array.from(values, (value) => {
    if (typeof value !== 'string') throw invalidOption(name, 'a string in each entry', value);
    return value;
  });
}

function resolveStopwords(stopwords: unknown): string[] {
  if (!isIterable(stopwords)) throw invalidOption('stopwords', 'a list or a Set of words', stopwords);
  return strings('stopwords', stopwords);
}

function resolveExceptions(exceptions: unknown, stem: boolean): Map<string, string> {
  if (!stem)
    throw optionError(
      'stemExceptions',
      (nameOf) => `${nameOf('stemExceptions')} applies only to stemming. Set ${nameOf('stem')} to true.`,
    );
  if (!(exceptions instanceof Map || isRecord(exceptions))) {
    throw invalidOption('stemExceptions', "a Map or an object such as { geese: 'goose' }", exceptions);
  }
  const stems = new Map<string, string>(exceptions instanceof Map ? exceptions : Object.entries(exceptions));
  strings('stemExceptions', stems.values());
  return stems;
}

/** Checks the options, which may have only the `known` names, and fills in the defaults. */
export function resolveOptions(options: RougeOptions, known: ReadonlySet<string>): Settings {
  checkNames(options, known);
  const { metrics = DEFAULT_METRICS, preset: presetName = 'default', stem = false, beta = 1, weight = 1.2 } = options;
  const preset = PRESETS[oneOf('preset', presetName, PRESET_NAMES)];
  const { multiReference = preset.multiReference, stemExceptions, stopwords, wordLimit } = options;
  if (typeof stem !== 'boolean') throw invalidOption('stem', 'true or false', stem);
  if (wordLimit !== undefined && !(Number.isInteger(wordLimit) && wordLimit >= 1)) {
    throw invalidOption('wordLimit', 'a whole number of at least 1', wordLimit);
  }
  return {
    metrics: resolveMetrics(metrics),
    preset,
    stem,
    stemExceptions: stemExceptions === undefined ? undefined : resolveExceptions(stemExceptions, stem),
    stopList: stopwords === undefined ? undefined : compileStopList(resolveStopwords(stopwords), preset),
    wordLimit,
    multiReference: oneOf('multiReference', multiReference, MULTI_REFERENCE),
    beta: numberBetween('beta', beta, 0, 1000),
    weight: numberBetween('weight', weight, 1, 5),
  };
}
