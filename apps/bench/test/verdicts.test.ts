import { expect, test } from 'vitest';
import { rate, timesAsLong } from '../src/figures.js';
import { Verdicts } from '../src/verdicts.js';

const took = (seconds: number) => ({ seconds, megabytes: 50 });
const cutOff = { ...took(10), cutOff: true };
const failed = { ...took(NaN), failure: 'out of memory' };

test('meets a target that is reached exactly, and lists one that is not', () => {
  const verdicts = new Verdicts();
  expect(verdicts.atLeast('first', timesAsLong(took(10), took(2)), 5)).toBe('5');
  expect(verdicts.atMost('second', timesAsLong(took(8), took(2)), 4)).toBe('4');
  expect(verdicts.atLeast('third', rate(900_000, took(2)), 500_000)).toBe('**450,000, missed**');
  expect(verdicts.misses).toEqual(['third: 450,000, and the target is at least 500,000']);
});

test('takes a cut-off peer as a lower bound on the ratio', () => {
  expect(new Verdicts().atLeast('ratio', timesAsLong(cutOff, took(0.5)), 2)).toBe('over 20');
});

test('never meets a target with work of ours that was cut off or failed', () => {
  const verdicts = new Verdicts();
  expect(verdicts.atLeast('speed', rate(1000, cutOff), 1)).toBe('**under 100, missed**');
  expect(verdicts.atMost('growth', timesAsLong(cutOff, took(5)), 15)).toBe('**over 2, missed**');
  verdicts.atLeast('both cut off', timesAsLong(cutOff, cutOff), 1);
  verdicts.atMost('failed', timesAsLong(verdicts.ran('rake', failed), took(1)), 15);
  expect(verdicts.misses.slice(2)).toEqual([
    'both cut off: no figure, and the target is at least 1',
    'rake failed: out of memory',
    'failed: no figure, and the target is at most 15',
  ]);
});
