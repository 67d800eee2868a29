import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rouge, type MetricName } from '../src/index.js';

const RUNS = { seed: 1, numRuns: 150 };
const ALL: MetricName[] = ['rouge1', 'rouge2', 'rougeL', 'rougeLsum', 'rougeW', 'rougeS', 'rougeSU4'];

// Lines of up to 140 words from six, so that ties abound and a line spans several machine words.
const line = fc.array(fc.constantFrom(...'abcdef'), { minLength: 1, maxLength: 140, size: 'max' });
const lines = fc.array(line, { minLength: 1, maxLength: 3 });
const write = (text: string[][]) => text.map((words) => words.join(' ')).join('\n');

function overlap(candidate: string[], reference: string[]) {
  const counts = new Map<string, number>();
  for (const unit of candidate) counts.set(unit, (counts.get(unit) ?? 0) + 1);
  return reference.filter((unit) => counts.set(unit, (counts.get(unit) ?? 0) - 1).get(unit)! >= 0).length;
}

/** The reference positions of a longest common subsequence, by the textbook table. */
function lcsPositions(candidate: string[], reference: string[]) {
  const table = Array.from({ length: reference.length + 1 }, () => Array<number>(candidate.length + 1).fill(0));
  reference.forEach((word, i) =>
    candidate.forEach((other, j) => {
      table[i + 1][j + 1] = word === other ? table[i][j] + 1 : Math.max(table[i][j + 1], table[i + 1][j]);
    }),
  );
  const positions = [];
  for (let i = reference.length, j = candidate.length; i > 0 && j > 0;) {
    if (reference[i - 1] === candidate[j - 1]) {
      positions.push(--i);
      j--;
    } else if (table[i - 1][j] >= table[i][j - 1]) i--;
    else j--;
  }
  return positions;
}

function expectRecall(
  metric: MetricName,
  define: (candidate: string[][], reference: string[][]) => [hits: number, total: number],
) {
  fc.assert(
    fc.property(lines, lines, (candidate, reference) => {
      const [hits, total] = define(candidate, reference);
      expect(rouge(write(candidate), write(reference), { metrics: [metric] })[metric].recall).toBe(hits / total || 0);
    }),
    RUNS,
  );
}

function expectOverlapOf(metric: MetricName, units: (words: string[]) => string[]) {
  expectRecall(metric, (candidate, reference) => {
    const wanted = units(reference.flat());
    return [overlap(units(candidate.flat()), wanted), wanted.length];
  });
}

describe('each metric equals its plain definition', () => {
  it.each([1, 2, 4] as const)('ROUGE-%i', (n) => {
    expectOverlapOf(`rouge${n}`, (words) => words.slice(n - 1).map((_, index) => words.slice(index, index + n).join()));
  });

  it.each([0, 4])('ROUGE-S%i', (gap) => {
    expectOverlapOf(`rougeS${gap}`, (words) =>
      words.flatMap((first, index) => words.slice(index + 1, index + gap + 2).map((second) => first + second)),
    );
  });

  it('ROUGE-L', () => {
    expectRecall('rougeL', (candidate, reference) => [
      lcsPositions(candidate.flat(), reference.flat()).length,
      reference.flat().length,
    ]);
  });

  it('ROUGE-Lsum', () => {
    expectRecall('rougeLsum', (candidate, reference) => {
      const matched = reference.flatMap((words) =>
        [...new Set(candidate.flatMap((other) => lcsPositions(other, words)))].map((position) => words[position]),
      );
      return [overlap(candidate.flat(), matched), reference.flat().length];
    });
  });
});

describe('any text', () => {
  const text = fc.string({ unit: fc.oneof(fc.constantFrom(...'ab \n'), fc.string({ unit: 'binary', maxLength: 1 })) });

  it('scores between 0 and 1 under every preset', () => {
    const preset = fc.constantFrom('default', 'google', 'perl');
    fc.assert(
      fc.property(text, text, preset, fc.boolean(), (candidate, reference, preset, stem) => {
        const scores = rouge(candidate, reference, { metrics: ALL, preset, stem });
        for (const figure of Object.values(scores).flatMap(Object.values))
          expect(figure >= 0 && figure <= 1).toBe(true);
      }),
      RUNS,
    );
  });

  it('scores 1 against itself, composed or decomposed', () => {
    fc.assert(
      fc.property(text, (rest) => {
        const whole = `two words ${rest}`;
        const scores = rouge(whole.normalize('NFC'), whole.normalize('NFD'), { metrics: ALL });
        for (const { f } of Object.values(scores)) expect(f).toBeCloseTo(1, 12);
      }),
      RUNS,
    );
  });

  it('has a ROUGE-W of weight 1 that equals its ROUGE-L', () => {
    fc.assert(
      fc.property(lines, lines, (candidate, reference) => {
        const scores = rouge(write(candidate), write(reference), { metrics: ['rougeL', 'rougeW'], weight: 1 });
        expect(scores.rougeW).toEqual(scores.rougeL);
      }),
      RUNS,
    );
  });
});
