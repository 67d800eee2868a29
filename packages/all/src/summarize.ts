import type { Extractor, Input } from '@keygist/core';
import { checkOptionsObject } from '@keygist/core/internal';
import {
  keywordScorer,
  lead,
  learnedScorer,
  lexRank,
  type Sentence,
  summarize as summarizeWith,
  type SummaryOptions as ScorerOptions,
} from '@keygist/summarizer';
import { type OwnOptions, resolve } from './keywords.js';
import { extractorFor, extractors } from './methods.js';
import type { NamedOptions } from './names.js';

export interface SummaryOptions extends Omit<ScorerOptions, keyof NamedOptions | 'scorer'>, NamedOptions, OwnOptions {
  /** A name from `summaryMethods`, or an extractor whose keywords weigh the sentences. `learned` by default. */
  readonly method?: string | Extractor;
}

const SCORERS = new Map([learnedScorer, lead, lexRank].map((scorer) => [scorer.name, scorer]));
/** The summarizer's options. Any other belongs to the extractor. */
const SHARED = new Set(['sentences', 'words', 'ratio', 'focus', 'diversity', 'stopwords', 'tagger']);

/** The names that `summarize` takes, the default first. */
export const summaryMethods: readonly string[] = [...new Set([...SCORERS.keys(), ...extractors.keys()])];

/** The document's most telling sentences, in reading order. */
export function summarize(input: Input, options: SummaryOptions = {}): Sentence[] {
  checkOptionsObject('summarize', options);
  const { method = 'learned' } = options;
  const [document, resolved = {}] = resolve(input, options);
  const scorer = typeof method === 'string' ? SCORERS.get(method) : undefined;
  const shared: Record<string, unknown> = {};
  let own: Record<string, unknown> | undefined;
  for (const [name, value] of Object.entries(resolved))
    (scorer || SHARED.has(name) ? shared : (own ??= {}))[name] = value;
  const extractor = (): Extractor => extractorFor(method, summaryMethods);
  shared.scorer = scorer ?? keywordScorer(own ? extractor().with(own) : extractor());
  return summarizeWith(document, shared);
}
