import type { Document, Extractor, Input } from '@keygist/core';
import { checkOptionsObject, METHOD_RULES, recycledFor } from '@keygist/core/internal';
import {
  keywordScorer,
  lead,
  learnedScorer,
  lexRank,
  type Sentence,
  summarize as summarizeWith,
  type SummaryLength,
  type SummaryOptions as ScorerOptions,
  type SummarySettings,
} from '@keygist/summarizer';
import { type CollectionOptions, withStockSunk } from './collection-options.js';
import { extractorFor, extractors, type KeywordMethod } from './methods.js';
import { type NamedOptions, read } from './names.js';
import { type GivenOptions, type OwnOptions, route } from './routing.js';

const SCORERS = { learned: learnedScorer, lead, lexrank: lexRank };
/** The summarizer's options. Any other belongs to the extractor. */
const SHARED = new Set(['sentences', 'words', 'ratio', 'chars', 'weigh', ...Object.keys(METHOD_RULES)]);

export type SummaryMethod = keyof typeof SCORERS | KeywordMethod;

export type SummaryOptions<Method extends SummaryMethod | Extractor = SummaryMethod | Extractor> = NamedOptions &
  Omit<SummarySettings, keyof NamedOptions | 'scorer'> &
  CollectionOptions &
  SummaryLength & {
    /** A name from `summaryMethods`, or an extractor whose keywords weigh the sentences. `learned` by default. */
    readonly method?: Method;
  } & (Method extends keyof typeof SCORERS ? Record<never, never> : OwnOptions<Method>);

/** The names that `summarize` takes, the default first. */
export const summaryMethods = [...new Set([...Object.keys(SCORERS), ...extractors.keys()])] as readonly SummaryMethod[];

/** The extractor whose keywords weigh the sentences, or none for a method that scores them itself. */
export function summaryExtractor(method: string | Extractor): Extractor | undefined {
  return typeof method === 'string' && Object.hasOwn(SCORERS, method)
    ? undefined
    : extractorFor(method, summaryMethods);
}

/** The options as the summarizer takes them, with the method as its scorer. */
export function summaryOptionsFor(document: Document, options: GivenOptions): ScorerOptions {
  const { method = 'learned' } = options;
  const extractor = summaryExtractor(method);
  const shared: Record<string, unknown> = {};
  let own: Record<string, unknown> | undefined;
  for (const [name, value] of Object.entries(route(document, withStockSunk(options), extractor) ?? {})) {
    (extractor && !SHARED.has(name) ? (own ??= {}) : shared)[name] = value;
  }
  shared.scorer = extractor
    ? keywordScorer(own ? extractor.with(own) : extractor)
    : SCORERS[method as keyof typeof SCORERS];
  return shared;
}

/** The document's most telling sentences, in reading order. */
export function summarize<Method extends SummaryMethod | Extractor = 'learned'>(
  input: Input,
  options?: SummaryOptions<Method>,
): Sentence[];
export function summarize(input: Input, options: GivenOptions = {}): Sentence[] {
  checkOptionsObject('summarize', options);
  return recycledFor(input, options, () => {
    const document = read(input, options.language, options.model);
    return summarizeWith(document, summaryOptionsFor(document, options));
  });
}
