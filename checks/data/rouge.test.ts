import { readCorpus } from '@keygist/corpora';
import { porterStem, rouge, rougeScorer, type MetricName, type RougeOptions } from '@keygist/rouge';
import { describe, expect, it } from 'vitest';

interface Vector {
  id: string;
  candidate: string;
  references: string[];
  options: {
    stem: boolean;
    wordnetExceptions?: boolean;
    removeStopwords?: boolean;
    wordLimit?: number | null;
    multiReference?: 'average' | 'best';
  };
  expected: Record<string, { precision: number; recall: number; f1: number }>;
  errors?: Record<string, string>;
}

const ZERO = { precision: 0, recall: 0, f1: 0 };

const [{ words: stopwords }, { map: wordnet }] = readCorpus<{ words: string[]; map: Record<string, string> }>(
  'rouge/perl-wordlists',
);

function expectAgreement(vector: Vector, names: Record<string, MetricName>, options: RougeOptions, tolerance: number) {
  const scores = rouge(vector.candidate, vector.references, { ...options, metrics: Object.values(names) });
  for (const [theirs, ours] of Object.entries(names)) {
    const { precision, recall, f1 } = vector.errors?.[theirs] ? ZERO : vector.expected[theirs];
    expect(Math.abs(scores[ours].precision - precision), `${ours} precision`).toBeLessThan(tolerance);
    expect(Math.abs(scores[ours].recall - recall), `${ours} recall`).toBeLessThan(tolerance);
    expect(Math.abs(scores[ours].f - f1), `${ours} f`).toBeLessThan(tolerance);
  }
}

describe('the google preset against rouge-score', () => {
  const vectors = readCorpus<Vector>('rouge/google');
  const names = { rouge1: 'rouge1', rouge2: 'rouge2', rougeL: 'rougeL', rougeLsum: 'rougeLsum' } as const;

  it('has all 300 vectors', () => expect(vectors).toHaveLength(300));

  it.each(vectors)('matches $id', (vector) => {
    expectAgreement(vector, names, { preset: 'google', stem: vector.options.stem }, 1e-12);
  });
});

describe('the perl preset against ROUGE-1.5.5', () => {
  const vectors = readCorpus<Vector>('rouge/perl');
  const names = {
    'ROUGE-1': 'rouge1',
    'ROUGE-2': 'rouge2',
    'ROUGE-L': 'rougeL',
    'ROUGE-W-1.2': 'rougeW',
    'ROUGE-S4': 'rougeS4',
    'ROUGE-SU4': 'rougeSU4',
  } as const;
  // The script rounds precision and recall to five places before it works out F.
  const tolerance = 2e-5;

  it('has all 426 vectors', () => expect(vectors).toHaveLength(426));

  it.each(vectors)('matches $id', (vector) => {
    const { stem, wordnetExceptions, removeStopwords, wordLimit, multiReference } = vector.options;
    const options: RougeOptions = {
      preset: 'perl',
      stem,
      stemExceptions: wordnetExceptions ? wordnet : undefined,
      stopwords: removeStopwords ? stopwords : undefined,
      wordLimit: wordLimit ?? undefined,
      multiReference: multiReference === 'best' ? 'best-recall' : undefined,
    };
    expectAgreement(vector, names, options, tolerance);
    expectAgreement(vector, { 'ROUGE-L': 'rougeLsum' }, options, tolerance);
  });
});

describe('stems', () => {
  const stems = readCorpus<Record<'word' | 'google' | 'perl' | 'perlNoExceptions', string>>('rouge/stems');

  it('has all 24,500 words', () => expect(stems).toHaveLength(24_500));

  it("are NLTK's from porterStem", () => {
    expect(stems.filter(({ word, google }) => porterStem(word) !== google)).toEqual([]);
  });

  it("are the script's under the perl preset, before exceptions", () => {
    // The probe is an exception that stands for the expected stem, so it matches only a word with exactly that stem.
    const wrong = stems.filter(({ word, perlNoExceptions }) => {
      const options = { preset: 'perl', stem: true, stemExceptions: { probe0: perlNoExceptions } } as const;
      return rouge(word, 'probe0', options).rouge1.f !== 1;
    });
    expect(wrong).toEqual([]);
  });

  it("are the script's under the perl preset, with the WordNet exceptions", () => {
    const probes = Object.fromEntries(stems.map(({ perl }, index) => [`probe${index}`, perl]));
    const score = rougeScorer({ preset: 'perl', stem: true, stemExceptions: { ...wordnet, ...probes } });
    expect(stems.filter(({ word }, index) => score(word, `probe${index}`).rouge1.f !== 1)).toEqual([]);
  });
});
