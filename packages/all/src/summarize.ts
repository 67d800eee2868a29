import { checkOptionsObject, type Extractor, type Input } from '@keygist/core';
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

/** The names that `summarize` takes, the default first. */
export const summaryMethods: readonly string[] = [...new Set([...SCORERS.keys(), ...extractors.keys()])];

/** The document's most telling sentences, in reading order. */
export function summarize(input: Input, options: SummaryOptions = {}): Sentence[] {
  checkOptionsObject('summarize', options);
  const { method = 'learned' } = options;
  const [document, resolved] = resolve(input, options);
  const scorer = typeof method === 'string' ? SCORERS.get(method) : undefined;
  if (scorer) return summarizeWith(document, { ...resolved, scorer });

  const { sentences, words, ratio, focus, diversity, stopwords, tagger, ...own } = resolved as ScorerOptions;
  const extractor = extractorFor(method, summaryMethods).with(own);
  const shared = { sentences, words, ratio, focus, diversity, stopwords, tagger };
  return summarizeWith(document, { ...shared, scorer: keywordScorer(extractor) });
}
