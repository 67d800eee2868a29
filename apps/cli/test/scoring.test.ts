import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folder, jsonl, keygist, rowsOf, sample } from './run.js';

describe('rouge', () => {
  it('scores against the best of several references', () => {
    const cwd = folder({ a: 'red boats sail', b: 'green cars', c: 'red boat' });
    // Two of three words match, and both of the reference's.
    expect(keygist('rouge a b c --stem --metrics rouge1', { cwd }).stdout).toBe(
      'metric  precision  recall      F\nrouge1      66.67  100.00  80.00\n',
    );
  });

  it('gives the same for aligned lines as for records', () => {
    const records = jsonl([
      { candidate: 'a b', reference: 'a b' },
      { candidate: '', references: ['c'] },
    ]);
    const cwd = folder({ system: 'a b\r\n\r\n\r\n', gold: 'a b\nc', 'pairs.jsonl': records });
    const [lines, pairs] = ['system gold --lines', 'pairs.jsonl'].map((files) =>
      JSON.parse(keygist(`rouge ${files} --format json`, { cwd }).stdout),
    );
    expect(lines).toMatchObject({ count: 2, mean: { rouge1: { f: 0.5 } }, high: { rouge1: { f: 1 } } });
    expect(pairs).toEqual(lines);
  });

  it('refuses files that are out of step', () => {
    const { status, stderr } = keygist('rouge a b --lines', { cwd: folder({ a: 'x\ny\n', b: 'x\n' }) });
    expect([status, stderr]).toEqual([1, expect.stringContaining('a has 2 lines and b has 1')]);
  });
});

describe('eval', () => {
  it('reads an Inspec folder, and ranks past a threshold for F1@k', () => {
    const cwd = folder({ 'set/1.abstr': 'Solar panels\r\nOn the pier.', 'set/1.uncontr': 'solar panels; pier' });
    expect(
      keygist('eval keywords set --method rake --threshold mean', { cwd }).stdout.split(/\s+/).slice(-10, -1),
    ).toEqual(['rake', '1', '1', '100.0', '50.0', '66.7', '100.0', '100.0', '100.0']);
  });

  it('always shows lead, and cuts at a word limit', () => {
    const input = jsonl([
      { text: 'Boats sail today. Cars wait outside.', summaries: ['Boats sail tomorrow at noon.'] },
    ]);
    const rows = rowsOf(keygist('eval summaries --method lexrank --word-limit 3 --format jsonl', { input }).stdout);
    expect(rows.map(({ method }) => method)).toEqual(['lead', 'lexrank']);
    expect(rows[0].mean.rouge1.recall).toBeCloseTo(2 / 3);
  });

  it('stops at a broken record, and names it', () => {
    const { status, stderr } = keygist('eval keywords', {
      input: jsonl([{ text: 'a', keyphrases: [], language: 'xx' }]),
    });
    expect([status, stderr]).toEqual([1, expect.stringContaining('stdin:1: ')]);
  });
});

describe('train', () => {
  const input = readFileSync(sample('labelled.jsonl'), 'utf8');

  it('writes the same model for the same seed, which keywords then uses', () => {
    const cwd = folder({});
    for (const out of ['a', 'b'])
      expect(keygist(`train keywords --out ${out} --seed 7`, { cwd, input }).status).toBe(0);
    expect(readFileSync(join(cwd, 'a')).equals(readFileSync(join(cwd, 'b')))).toBe(true);
    const [own, shipped] = ['--model a', ''].map((flag) => keygist(`keywords --jobs 2 ${flag}`, { cwd, input }));
    expect(own.status).toBe(0);
    expect(own.stdout).not.toBe(shipped.stdout);
  });

  it('leaves an older model as it was when it fails', () => {
    const older = '{"format": "keygist-ranker"}';
    const cwd = folder({ model: older });
    expect(keygist('train keywords --out model', { cwd, input: '{"text": "unlabelled"}\n' }).status).toBe(1);
    expect([readdirSync(cwd), readFileSync(join(cwd, 'model'), 'utf8')]).toEqual([['model'], older]);
  });

  it.each([
    ['missing.jsonl --out nowhere/model', 'nowhere/model: cannot be written'],
    ['--out data missing.jsonl', 'data is there already and is not a model'],
  ])('refuses "%s" before it reads', (line, cause) => {
    expect(keygist(`train keywords ${line}`, { cwd: folder({ data: input }) }).stderr).toContain(cause);
  });
});
