import { analyze, type Document } from '@keygist/core';
import { readCorpus, type SummaryRecord } from '@keygist/corpora';
import { languages } from '@keygist/languages/all';
import { createReader, type Reading } from '../src/learned/reading.js';
import { findSentences, type Sentences } from '../src/sentences.js';
import { NO_LEXICON } from './lexicon.js';

/** The training files, each with the sentences that its summaries are measured at and its share in each model's training. */
export const GENRES = [
  { name: 'cnn', sentences: 3, shares: { english: 0.32, neutral: 0.3 } },
  { name: 'scitldr', sentences: 1, shares: { english: 0.3, neutral: 0.17 } },
  { name: 'aclpapers', sentences: 5, shares: { english: 0.18, neutral: 0.1 } },
  { name: 'gum', sentences: 2, shares: { english: 0.1, neutral: 0.08 } },
  { name: 'qmsum', sentences: 5, shares: { english: 0.07, neutral: 0.04 } },
  { name: 'squality', sentences: 15, shares: { english: 0.03, neutral: 0.02 } },
  { name: 'klexikon-de', sentences: 15, shares: { english: 0, neutral: 0.29 } },
] as const;

export type Genre = (typeof GENRES)[number];

export interface Example {
  readonly genre: Genre;
  readonly record: SummaryRecord;
  readonly sentences: Sentences;
  /** For each stem, numbered as in a `Reading`: the share of the references that hold it. */
  readonly stemLabels: Float64Array;
  /** And how often they use it, on average. */
  readonly stemCounts: Float64Array;
  /** Each sentence's F against the references, by words and by pairs of words. */
  readonly wordScores: Float64Array;
  readonly pairScores: Float64Array;
}

/** Reads with no lexicon. Stems get the same numbers as with one. */
export const readPlainly = createReader(NO_LEXICON);

function stemsIn({ stems, entries }: Reading): string[] {
  return Array.from(stems, (stem) => entries[stem].stem);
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

function stemsOfSummary(summary: string, { language }: Document): string[] {
  return stemsIn(readPlainly(findSentences(analyze(summary, { language }))));
}

/** What reference summaries make of each stem of a reading. */
export function usesIn(
  summaries: readonly string[],
  { entries, sentences }: Reading,
): Pick<Example, 'stemLabels' | 'stemCounts'> {
  const stemLabels = new Float64Array(entries.length);
  const stemCounts = new Float64Array(entries.length);
  for (const summary of summaries) {
    const uses = tally(stemsOfSummary(summary, sentences.document));
    entries.forEach(({ stem }, at) => {
      stemLabels[at] += Number(uses.has(stem)) / summaries.length;
      stemCounts[at] += (uses.get(stem) ?? 0) / summaries.length;
    });
  }
  return { stemLabels, stemCounts };
}

function label(genre: Genre, record: SummaryRecord, index: number): Example {
  const { title, text, summaries } = varyTitle(record, index);
  const sentences = findSentences(analyze({ title, text }, { language: languages.get(record.language ?? 'en') }));
  const reading = readPlainly(sentences);
  const stems = stemsIn(reading);
  const wordScores = new Float64Array(sentences.count);
  const pairScores = new Float64Array(sentences.count);
  for (const summary of summaries) {
    const reference = stemsOfSummary(summary, sentences.document);
    const matchWords = matcherOf(reference);
    const matchPairs = matcherOf(pairsIn(reference));
    for (let sentence = 0; sentence < sentences.count; sentence++) {
      const own = stems.slice(reading.offsets[sentence], reading.offsets[sentence + 1]);
      wordScores[sentence] += matchWords(own) / summaries.length;
      pairScores[sentence] += matchPairs(pairsIn(own)) / summaries.length;
    }
  }
  return { genre, record, sentences, ...usesIn(summaries, reading), wordScores, pairScores };
}

/** Every training document, labelled by its reference summaries. */
export function readExamples(): Example[] {
  return GENRES.flatMap((genre) =>
    readCorpus<SummaryRecord>(`summaries/${genre.name}-train`).map((record, index) => label(genre, record, index)),
  ).filter(({ sentences }) => sentences.count > 1);
}
