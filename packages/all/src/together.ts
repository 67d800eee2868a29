import type { Document, Extractor } from '@keygist/core';
import { checkOptionsObject, textsOf } from '@keygist/core/internal';
import { type Source, type SourcedSentence, summarizeTogether as summarizeWith } from '@keygist/summarizer';
import { languageFor, type NamedOptions, read } from './names.js';
import type { GivenOptions } from './routing.js';
import { type SummaryMethod, type SummaryOptions, summaryOptionsFor } from './summarize.js';

/** One of several documents. It may name its language, as a record does. */
export type NamedSource = Source | (Exclude<Source, string | Document> & Pick<NamedOptions, 'language'>);

/** The language is detected from the openings of this many documents. */
const SAMPLED = 20;
const OPENING = 300;

/** Openings from across the documents, the same in any order. One review alone may be too short to tell its language. */
function sampleOf(sources: readonly NamedSource[]): string {
  const openings = sources.map((source) => textsOf(source).text.trim().slice(0, OPENING)).sort();
  const step = Math.ceil(openings.length / SAMPLED);
  return openings.filter((_, at) => at % step === 0).join('\n\n');
}

/** The language that the middle document names, when they are sorted by it: that of the majority, if there is one. */
function namedLanguage(sources: readonly NamedSource[]): NamedOptions['language'] {
  const named = sources.flatMap((source) => languageFor((source as NamedOptions | null)?.language) ?? []);
  return named.sort((one, other) => (one.code < other.code ? -1 : 1))[named.length >> 1];
}

/** One summary of several documents: what they agree on, said once. They are all read in the language of most of them. */
export function summarizeTogether<Method extends SummaryMethod | Extractor = 'learned'>(
  documents: Iterable<NamedSource>,
  options?: SummaryOptions<Method>,
): SourcedSentence[];
export function summarizeTogether(documents: Iterable<NamedSource>, options: GivenOptions = {}): SourcedSentence[] {
  checkOptionsObject('summarizeTogether', options);
  // What is no list goes on to be refused.
  if (typeof documents !== 'object' || !documents?.[Symbol.iterator]) return summarizeWith(documents);
  const sources = [...documents];
  const sample = read(sampleOf(sources), options.language ?? namedLanguage(sources), options.model);
  return summarizeWith(sources, { ...summaryOptionsFor(sample, options), language: sample.language });
}
