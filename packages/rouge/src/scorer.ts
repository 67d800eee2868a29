import { invalidInput } from './errors.js';
import type { MetricName } from './metrics/by-name.js';
import { resolveOptions, type DefaultMetric, type RougeOptions, type Settings } from './options.js';
import type { Score } from './score.js';
import { read } from './text/read.js';
import { withVocabulary } from './text/vocabulary.js';

export type References = string | readonly string[];

/** A score for each metric that was asked for. */
export type Scores<Name extends MetricName = DefaultMetric> = Record<Name, Score>;

function listReferences(references: References): readonly string[] {
  if (typeof references === 'string') return [references];
  if (!Array.isArray(references) || references.length === 0) {
    throw invalidInput('The references', 'a string or a list of at least one string', references);
  }
  for (const reference of references) {
    if (typeof reference !== 'string') throw invalidInput('Each reference', 'a string', reference);
  }
  return references;
}

export function scorePair(candidate: string, references: References, settings: Settings): Scores<MetricName> {
  if (typeof candidate !== 'string') throw invalidInput('The candidate', 'a string', candidate);
  return withVocabulary((vocabulary) => {
    const referenceTokens = listReferences(references).map((text) => read(text, vocabulary, settings));
    const candidateTokens = read(candidate, vocabulary, settings);
    const texts = { candidate: candidateTokens, references: referenceTokens, termCount: vocabulary.words.length };
    const scores = {} as Scores<MetricName>;
    for (const { name, measure } of settings.metrics) scores[name] = measure(texts, settings);
    return scores;
  });
}

/** `rouge` with its options checked and its word lists prepared once. */
export function rougeScorer<Name extends MetricName = DefaultMetric>(
  options: RougeOptions<Name> = {},
): (candidate: string, references: References) => Scores<Name> {
  const settings = resolveOptions(options);
  return (candidate, references) => scorePair(candidate, references, settings);
}

/**
 * Scores a summary against one reference or several. Each line of a text is a sentence.
 * Lin, 2004: "ROUGE: A Package for Automatic Evaluation of Summaries".
 */
export function rouge<Name extends MetricName = DefaultMetric>(
  candidate: string,
  references: References,
  options: RougeOptions<Name> = {},
): Scores<Name> {
  return rougeScorer(options)(candidate, references);
}
