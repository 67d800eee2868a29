import { writeFileSync } from 'node:fs';
import { readCorpus, type SummaryRecord } from '@keygist/corpora';
import type { TextRecord } from './probes/records.js';
import { scratchPath } from './scratch.js';

export type Split = 'train' | 'test';

/** A JSONL file of texts. */
export interface TextFile {
  path: string;
  words: number;
}

/** The training texts only warm a process up, and it takes this many words for the JIT to settle. */
const SAMPLE_WORDS = { train: 600_000, test: 400_000 };
const BOOK_WORDS = 120_000;

const SETS = {
  abstracts: ['keyphrases/inspec', 'keyphrases/semeval2017', 'keyphrases/kdd', 'summaries/scitldr'],
  news: ['summaries/cnn'],
  papers: ['summaries/aclpapers'],
  'papers from PDFs': ['keyphrases/semeval2010'],
};

function textsOf(genre: keyof typeof SETS, split: Split): string[] {
  return SETS[genre].flatMap((set) => readCorpus<SummaryRecord>(`${set}-${split}`).map(({ text }) => text));
}

export function countWords(texts: readonly string[]): number {
  return texts.reduce((sum, text) => sum + (text.match(/\S+/g)?.length ?? 0), 0);
}

/** A rough cut, so that the inputs do not change with the splitter that is being measured. */
export function roughSentences(text: string): string[] {
  return text.split(/(?<=[a-z]{3}[.!?]"?)\s+(?=["A-Z])|\s*\n\s*/).filter((sentence) => /\w/.test(sentence));
}

export function groupsOf<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

export function firstWords(texts: readonly string[], limit: number): string[] {
  let words = 0;
  return texts.filter((text) => words < limit && (words += countWords([text])) > 0);
}

/** Each size of input, from the files of a split. */
export const SIZES = {
  'one line': (split) => firstWords(textsOf('news', split).flatMap(roughSentences), SAMPLE_WORDS[split]),
  abstracts: (split) => firstWords(textsOf('abstracts', split), SAMPLE_WORDS[split]),
  news: (split) => firstWords(textsOf('news', split), SAMPLE_WORDS[split]),
  papers: (split) => firstWords(textsOf('papers', split), SAMPLE_WORDS[split]),
  book: (split) => [firstWords(textsOf('papers', split), BOOK_WORDS).join('\n\n')],
} satisfies Record<string, (split: Split) => string[]>;

export type Size = keyof typeof SIZES;

/** Every English test document of the genres above: about 11 MB. */
export function allTestTexts(): string[] {
  return (Object.keys(SETS) as (keyof typeof SETS)[]).flatMap((genre) => textsOf(genre, 'test'));
}

export function writeRecords(name: string, records: readonly Omit<TextRecord, 'id'>[]): string {
  const path = scratchPath(`${name}.jsonl`);
  writeFileSync(path, records.map((record, id) => `${JSON.stringify({ id, ...record })}\n`).join(''));
  return path;
}

export function writeTexts(name: string, texts: readonly string[]): TextFile {
  const records = texts.map((text) => ({ text }));
  return { path: writeRecords(name, records), words: countWords(texts) };
}

const samples = new Map<string, TextFile>();

export function sampleOf(size: Size, split: Split): TextFile {
  const name = `${size} ${split}`;
  const sample = samples.get(name) ?? writeTexts(name, SIZES[size](split));
  samples.set(name, sample);
  return sample;
}
