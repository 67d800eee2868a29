import { readCorpus, type SummaryRecord } from '@keygist/corpora';
import { evaluateSummaries } from '@keygist/evaluate';
import { spanish } from '@keygist/languages/es';
import { keywordScorer, lead, learnedScorer, lexRank, summarize, type SummaryOptions } from '@keygist/summarizer';
import { topicCentrality } from '@keygist/topic-centrality';
import { describe, expect, test } from 'vitest';

interface Case {
  id: string;
  job: string;
  text: string;
  expect: { sentences?: string[]; count?: number; atMostOneOf?: string[][] };
}

function measure(set: string, options: SummaryOptions) {
  const records = readCorpus<SummaryRecord>(`summaries/${set}-test`);
  const { mean } = evaluateSummaries(records, (record) => summarize(record, options), { stem: !options.language });
  return { rouge1: 100 * mean.rouge1.f, rouge2: 100 * mean.rouge2.f };
}

test.each([
  { set: 'cnn', sentences: 3, rouge1: 32.15, rouge2: 12.25 },
  { set: 'summeval', sentences: 3, rouge1: 49, rouge2: 25.8 },
  { set: 'scitldr', sentences: 1, rouge1: 41.7, rouge2: 19.9 },
  { set: 'aclpapers', sentences: 5, rouge1: 44.6, rouge2: 14.85 },
  { set: 'gum', sentences: 2, rouge1: 35.1, rouge2: 12.65 },
  { set: 'basse-es', sentences: 3, rouge1: 43.8, rouge2: 21.1, language: spanish },
])('the default reaches ROUGE-1 $rouge1 and ROUGE-2 $rouge2 on $set', ({ set, rouge1, rouge2, ...options }) => {
  const reached = measure(set, options);
  expect(reached.rouge1).toBeGreaterThanOrEqual(rouge1);
  expect(reached.rouge2).toBeGreaterThanOrEqual(rouge2);
});

describe.each([learnedScorer, lead, lexRank, keywordScorer(topicCentrality)])('$name', (scorer) => {
  const cases = readCorpus<Case>('cases.jsonl').filter(({ job }) => job === 'summary');

  test.each(cases)('passes $id', ({ text, expect: { sentences, count, atMostOneOf = [] } }) => {
    const found = summarize(text, { scorer }).map((sentence) => sentence.text);
    if (sentences) expect(found).toEqual(sentences);
    else expect(found).toHaveLength(count!);
    for (const variants of atMostOneOf) expect(found.filter((one) => variants.includes(one)).length).toBeLessThan(2);
  });
});
