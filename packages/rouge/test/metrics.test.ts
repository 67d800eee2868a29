import { describe, expect, it } from 'vitest';
import { rouge, type MetricName, type RougeOptions } from '../src/index.js';

function expectScore(
  metric: MetricName,
  [candidate, ...references]: string[],
  [precision, recall]: number[],
  options: RougeOptions = {},
) {
  const score = rouge(candidate, references, { ...options, metrics: [metric] })[metric];
  expect(score.precision).toBeCloseTo(precision, 12);
  expect(score.recall).toBeCloseTo(recall, 12);
  expect(score.f).toBeCloseTo((2 * precision * recall) / (precision + recall) || 0, 12);
}

describe('ROUGE-N', () => {
  it('counts shared n-grams over those in each text', () => {
    const texts = ['the storm closed the harbour', 'the storm shut the harbour today'];
    expectScore('rouge1', texts, [4 / 5, 4 / 6]);
    expectScore('rouge2', texts, [2 / 4, 2 / 5]);
    expectScore('rouge3', texts, [0, 0]);
  });

  it('credits a repeated word only as often as the other text has it', () => {
    expectScore('rouge1', ['rain rain rain rain', 'rain then rain'], [2 / 4, 2 / 3]);
  });

  it('gives 0 to a text shorter than n', () => {
    expectScore('rouge9', ['a b c', 'a b c'], [0, 0]);
  });
});

describe("the examples in Lin's paper", () => {
  const reference = 'police killed the gunman';

  it.each([
    ['police kill the gunman', 3 / 4, 3 / 6],
    ['the gunman kill police', 2 / 4, 1 / 6],
    ['the gunman police killed', 2 / 4, 2 / 6],
  ])('give ROUGE-L and ROUGE-S for "%s"', (candidate, lcs, skip) => {
    expectScore('rougeL', [candidate, reference], [lcs, lcs]);
    expectScore('rougeS', [candidate, reference], [skip, skip]);
  });

  it('give the union LCS', () => {
    expectScore('rougeLsum', ['w1 w2 w6 w7 w8\nw1 w3 w8 w9 w5', 'w1 w2 w3 w4 w5'], [4 / 10, 4 / 5]);
  });

  it('give ROUGE-W, which prefers an unbroken match', () => {
    expectScore('rougeW', ['a b c d h i k', 'a b c d e f g'], [4 / 7, 4 / 7], { weight: 2 });
    expectScore('rougeW', ['a h b k c i d', 'a b c d e f g'], [2 / 7, 2 / 7], { weight: 2 });
  });
});

describe('lines', () => {
  const swapped = ['ships left\nwinds rose fast', 'winds rose fast\nships left'];

  it('may come in any order for ROUGE-Lsum, but not for ROUGE-L', () => {
    expectScore('rougeLsum', swapped, [1, 1]);
    expectScore('rougeL', swapped, [3 / 5, 3 / 5]);
  });

  it.each(['\r\n', '\r', '\u2028', '\n\n \n'])('may end in %j', (end) => {
    const texts = swapped.map((text) => text.replace('\n', end));
    expectScore('rougeLsum', texts, [1, 1]);
  });
});

describe('skip-bigrams', () => {
  it('skip at most the number of words in the name', () => {
    expectScore('rougeS2', ['a x y b', 'a b'], [1 / 6, 1]);
    expectScore('rougeS1', ['a x y b', 'a b'], [0, 0]);
  });

  it('are joined by the unigrams in ROUGE-SU', () => {
    expectScore('rougeSU', ['c b a', 'a b c'], [3 / 6, 3 / 6]);
  });
});

describe('several references', () => {
  const texts = ['a b c d', 'a', 'a b c x y'];

  it('give the best F by default', () => expectScore('rouge1', texts, [3 / 4, 3 / 5]));
  it('can give the best recall', () => expectScore('rouge1', texts, [1 / 4, 1], { multiReference: 'best-recall' }));
  it('can be pooled', () => expectScore('rouge1', texts, [4 / 8, 4 / 6], { multiReference: 'pooled' }));

  it('give a tie to the earlier', () => {
    expectScore('rouge1', ['a b', 'a', 'a b x y'], [1 / 2, 1]);
    expectScore('rouge1', ['a b', 'a b x y', 'a'], [1, 1 / 2]);
  });
});

describe('beta', () => {
  it('weighs recall against precision', () => {
    expect(rouge('a', 'a b', { beta: 2 }).rouge1.f).toBeCloseTo((5 * 0.5) / (4 + 0.5), 12);
    expect(rouge('a', 'a b', { beta: 0 }).rouge1.f).toBe(1);
  });
});

describe('the perl preset', () => {
  const perl = { preset: 'perl' } as const;

  it('pools references', () => expectScore('rouge1', ['a b', 'a', 'x y z'], [1 / 4, 1 / 4], perl));
  it('scores ROUGE-L line by line', () => expectScore('rougeL', ['a b\nc d', 'c d\na b'], [1, 1], perl));
  it('leaves the last unigram out of ROUGE-SU', () => expectScore('rougeSU4', ['x a', 'y a'], [0, 0], perl));

  it("weights the reference's length twice in ROUGE-W", () => {
    expectScore('rougeW', ['a b c', 'a b c'], [1, 1 / 3], { ...perl, weight: 2 });
  });

  it('does not see a gap in the candidate in ROUGE-W', () => {
    expectScore('rougeW', ['a x b', 'a b'], [2 / 3, 1 / 2], { ...perl, weight: 2 });
  });

  it('gives a ROUGE-W of 0 where the script dies', () => expectScore('rougeW', ['a b', 'a b', '!'], [0, 0], perl));
});

describe('long texts', () => {
  const numbered = (count: number) => Array.from({ length: count }, (_, index) => `w${index}`);

  it('are scored exactly, and leave later scores as they were', () => {
    const before = rouge('tides were turning', 'the tide turns', { stem: true });
    const words = numbered(140_000);
    const texts = [words.join(' '), words.filter((_, index) => index % 1000 === 0).join(' ')];
    for (const metric of ['rouge1', 'rougeL', 'rougeLsum'] as const) expectScore(metric, texts, [1 / 1000, 1]);
    expect(rouge('tides were turning', 'the tide turns', { stem: true })).toEqual(before);
  });

  it.each([
    ['rougeL', 180_000],
    ['rougeLsum', 180_000],
    ['rougeS', 32_000],
    ['rougeW', 10_001],
  ] as const)('are refused by %s at %i words each, unless there is a word limit', (metric, count) => {
    const text = 'a '.repeat(count);
    expect(() => rouge(text, text, { metrics: [metric] })).toThrow(
      expect.objectContaining({ code: 'INPUT_TOO_LARGE', message: expect.stringContaining('word limit') }),
    );
    expectScore(metric, [text, text], [1, 1], { wordLimit: 100 });
  });
});
