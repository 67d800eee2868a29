import { readCorpus } from '@keygist/corpora';
import { describe, expect, test } from 'vitest';
import { scoreSummaries, summarizeByCommand, type SummarySet } from '../reports/summary-scores.js';

interface Case {
  id: string;
  job: string;
  text: string;
  expect: {
    sentences?: string[];
    count?: number;
    atMostOneOf?: string[][];
    includeContaining?: string[];
    excludeContaining?: string[];
  };
}

test.each<[SummarySet, number, number]>([
  ['cnn', 32.3, 11.75],
  ['summeval', 49, 25.1],
  ['scitldr', 41.6, 19.9],
  ['aclpapers', 44.8, 15],
  ['gum', 35.4, 13],
  ['qmsum', 32.8, 6.1],
  ['squality', 42.8, 8.4],
  ['klexikon-de', 34, 5.1],
  ['basse-es', 44.1, 21.1],
  ['neus', 41, 17.4],
  ['fewsum', 36.5, 9.6],
])('on %s the default reaches ROUGE-1 %d and ROUGE-2 %d', (set, rouge1, rouge2) => {
  const reached = scoreSummaries(set);
  expect(reached.rouge1).toBeGreaterThanOrEqual(rouge1);
  expect(reached.rouge2).toBeGreaterThanOrEqual(rouge2);
});

function casesIn(...files: string[]): Case[] {
  return files.flatMap((file) => readCorpus<Case>(file)).filter(({ job }) => job === 'summary');
}

const GENERAL = casesIn('cases.jsonl', 'cases/meaning.jsonl');

describe.each([
  ['learned', [...GENERAL, ...casesIn('cases/talk.jsonl')]],
  ['lead', GENERAL],
  ['lexrank', GENERAL],
  ['topic-centrality', GENERAL],
])('%s', (method, cases) => {
  const rows = summarizeByCommand(['--method', method], cases);

  test.each(cases.map((one, at) => ({ ...one, at })))('passes $id', ({ at, expect: expected }) => {
    const found = rows[at].sentences.map(({ text }) => text);
    if (expected.sentences) expect(found).toEqual(expected.sentences);
    if (expected.count) expect(found).toHaveLength(expected.count);
    for (const variants of expected.atMostOneOf ?? []) {
      expect(found.filter((one) => variants.includes(one)).length).toBeLessThan(2);
    }
    for (const part of expected.includeContaining ?? []) expect(found.join('\n')).toContain(part);
    for (const part of expected.excludeContaining ?? []) expect(found.join('\n')).not.toContain(part);
  });
});
