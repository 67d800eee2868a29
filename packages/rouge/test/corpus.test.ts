import { describe, expect, it } from 'vitest';
import { rougeCorpus } from '../src/index.js';

const hit = { candidate: 'calm sea', references: 'calm sea' };
const miss = { candidate: 'calm sea', references: ['high wind'] };
const halves = Array.from({ length: 400 }, (_, index) => (index % 2 ? hit : miss));

describe('rougeCorpus', () => {
  it('averages each figure of each metric over any iterable', () => {
    const pairs = [hit, { candidate: 'calm', references: 'calm grey open sea' }].values();
    const { count, mean } = rougeCorpus(pairs, { metrics: ['rouge1', 'rouge2'] });
    expect(count).toBe(2);
    expect(mean).toEqual({
      rouge1: { precision: 1, recall: (1 + 0.25) / 2, f: (1 + 0.4) / 2 },
      rouge2: { precision: 0.5, recall: 0.5, f: 0.5 },
    });
  });

  // The standard error of 400 fair coin flips is 0.025.
  it.each([
    [0.95, 1.96],
    [0.5, 0.674],
  ])('gives a %d interval of %d standard errors each way', (confidence, errors) => {
    const { low, high } = rougeCorpus(halves, { confidence, resamples: 4000 });
    expect(low.rouge1.f).toBeCloseTo(0.5 - errors * 0.025, 2);
    expect(high.rouge1.f).toBeCloseTo(0.5 + errors * 0.025, 2);
  });

  it('repeats its intervals for a seed, and changes only them for another', () => {
    const [first, again, other] = [7, 7, 8].map((seed) => rougeCorpus(halves, { seed, resamples: 20 }));
    expect(again).toEqual(first);
    expect(other.low).not.toEqual(first.low);
    expect(other.mean).toEqual(first.mean);
  });

  it('gives one pair an interval of no width', () => {
    const { mean, low, high } = rougeCorpus([{ candidate: 'calm sea', references: 'calm day' }]);
    expect([low, high]).toEqual([mean, mean]);
  });

  it('gives no pairs a count and scores of 0', () => {
    const zero = { rouge1: { precision: 0, recall: 0, f: 0 } };
    expect(rougeCorpus([], { metrics: ['rouge1'] })).toEqual({ count: 0, mean: zero, low: zero, high: zero });
  });
});
