import { analyze, type Document } from '@keygist/core';
import { stemmerOf } from '@keygist/core/internal';
import { readCorpus, type SummaryRecord } from '@keygist/corpora';
import { languages } from '@keygist/languages/all';
import { createReader } from '../src/learned/reading.js';
import { findSentences, isCounted, type Sentences } from '../src/sentences.js';
import { NO_LEXICON } from './lexicon.js';

/** The training files, each with the sentences that its summaries are measured at and its share in each model's training. */
export const GENRES = [
  { name: 'cnn', sentences: 3, shares: { english: 0.25, neutral: 0.2 } },
  { name: 'scitldr', sentences: 1, shares: { english: 0.25, neutral: 0.1 } },
  { name: 'aclpapers', sentences: 5, shares: { english: 0.2, neutral: 0.1 } },
  { name: 'gum', sentences: 2, shares: { english: 0.12, neutral: 0.1 } },
  { name: 'qmsum', sentences: 5, shares: { english: 0.1, neutral: 0.04 } },
  { name: 'squality', sentences: 15, shares: { english: 0.08, neutral: 0.04 } },
  { name: 'klexikon-de', sentences: 15, shares: { english: 0, neutral: 0.42 } },
] as const;

export type Genre = (typeof GENRES)[number];

export interface Example {
  readonly genre: Genre;
  readonly record: SummaryRecord;
  readonly sentences: Sentences;
  /** For each term: how often the references use it, on average. */
  readonly uses: Float64Array;
  /** Each sentence's F against the references, by words and, for less, by pairs of words. */
  readonly scores: Float64Array;
}

const PAIRS = 0.7;

export const readPlainly = createReader(NO_LEXICON);

function stemsIn(document: Document, start = 0, end = document.length): string[] {
  return document.words
    .slice(start, end)
    .filter((_, at) => isCounted(document, start + at))
    .map(stemmerOf(document));
}

function pairsIn(stems: readonly string[]): string[] {
  return stems.slice(1).map((stem, at) => `${stems[at]} ${stem}`);
}

function tally(units: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const unit of units) counts.set(unit, (counts.get(unit) ?? 0) + 1);
  return counts;
}

/** Gives the F of any list of units against these. */
function matcherOf(reference: readonly string[]): (units: readonly string[]) => number {
  const counts = tally(reference);
  return (units) => {
    const used = new Map<string, number>();
    let shared = 0;
    for (const unit of units) {
      const uses = used.get(unit) ?? 0;
      if (uses >= (counts.get(unit) ?? 0)) continue;
      used.set(unit, uses + 1);
      shared++;
    }
    return (2 * shared) / (units.length + reference.length || 1);
  };
}

/**
 * The news has no titles and the other genres always have one, so a title would give the genre away. Some documents
 * lose theirs, and some news is given the first line of its summary, which then stays in the summary half the time.
 */
function varyTitle(record: SummaryRecord, index: number): SummaryRecord {
  if (index % 5 !== 0) return record;
  if (record.title) return { ...record, title: '' };
  const [title, ...rest] = record.summaries[0].split('\n');
  if (rest.length < 2) return record;
  return { ...record, title, summaries: index % 10 === 0 ? record.summaries : [rest.join('\n')] };
}

/** How often reference summaries use each term of a document. Another word of its stem counts as half a use. */
export function usesIn(summaries: readonly string[], document: Document): Float64Array {
  const references = summaries.map((summary) => analyze(summary, { language: document.language }));
  const stems = tally(references.flatMap((reference) => stemsIn(reference)));
  const keys = tally(references.flatMap(({ words }) => words.map(({ key }) => key)));
  const stemOf = stemmerOf(document);
  const uses = new Float64Array(document.termCount);
  for (let token = 0, term = 0; term < uses.length; token++) {
    if (document.terms[token] !== term) continue;
    const word = document.words[token];
    uses[term++] = ((stems.get(stemOf(word)) ?? 0) + (keys.get(word.key) ?? 0)) / (2 * summaries.length);
  }
  return uses;
}

function label(genre: Genre, record: SummaryRecord, index: number): Example {
  const { title, text, summaries } = varyTitle(record, index);
  const language = languages.get(record.language ?? 'en');
  const sentences = findSentences(analyze({ title, text }, { language }));
  const { document, count, starts, ends } = sentences;
  const scores = new Float64Array(count);
  for (const summary of summaries) {
    const reference = stemsIn(analyze(summary, { language }));
    const matchWords = matcherOf(reference);
    const matchPairs = matcherOf(pairsIn(reference));
    for (let sentence = 0; sentence < count; sentence++) {
      const own = stemsIn(document, starts[sentence], ends[sentence]);
      scores[sentence] += (matchWords(own) + PAIRS * matchPairs(pairsIn(own))) / summaries.length;
    }
  }
  return { genre, record, sentences, uses: usesIn(summaries, document), scores };
}

/** Every training document, labelled by its reference summaries. */
export function readExamples(): Example[] {
  return GENRES.flatMap((genre) =>
    readCorpus<SummaryRecord>(`summaries/${genre.name}-train`).map((record, index) => label(genre, record, index)),
  ).filter(({ sentences }) => sentences.count > 1);
}
