import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dataPath } from '@keygist/corpora';
import { expect, onTestFinished, test } from 'vitest';
import { evaluate, keyphraseFile, paperSetUp, SETS } from '../reports/command.js';

const MEMBERS = ['textrank', 'rake', 'take'];
const METHODS = [...MEMBERS, 'ensemble'];

test('holds its F on set I, with the Fox list and en-pos', () => {
  const scores = evaluate(keyphraseFile(SETS.I), METHODS, paperSetUp());
  expect(scores.rake.f).toBeGreaterThan(0.328);
  expect(scores.textrank.f).toBeGreaterThan(0.405);
  expect(scores.take.f).toBeGreaterThan(0.403);
  expect(scores.ensemble.f).toBeGreaterThan(0.431);
});

test.each(Object.values(SETS))(
  'the ensemble beats each member on %s, and loses nothing by the default tagger',
  (set) => {
    const paper = evaluate(keyphraseFile(set), METHODS, paperSetUp());
    const defaults = evaluate(keyphraseFile(set), METHODS);
    for (const scores of [paper, defaults]) {
      for (const member of MEMBERS) expect(scores.ensemble.f).toBeGreaterThan(scores[member].f);
    }
    const enPos = evaluate(keyphraseFile(set), ['ensemble'], ['--tagger', 'en-pos']);
    expect(defaults.ensemble.f).toBeGreaterThanOrEqual(enPos.ensemble.f);
  },
);

test('gives the same counts from the original archive', () => {
  const folder = mkdtempSync(join(tmpdir(), 'keygist-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  execFileSync('tar', ['-xzf', dataPath('keyphrases/Hulth2003.tar.gz'), '-C', folder]);
  execFileSync('unzip', ['-q', join(folder, 'Hulth2003/Test.zip'), '-d', join(folder, 'Test')]);
  const countsOf = (data) => {
    const { documents, extracted, correct, assigned } = evaluate(data, ['ensemble']).ensemble;
    return { documents, extracted, correct, assigned };
  };
  expect(countsOf(join(folder, 'Test'))).toEqual(countsOf(keyphraseFile(SETS.I)));
});
