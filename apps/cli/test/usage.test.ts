import { extractors } from '@keygist/all';
import { expect, it } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { keygist, start } from './run.js';

it('prints its version', () => {
  expect(keygist('--version')).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: '' });
});

it('lists its commands, as an error if it was given none', () => {
  const { stdout, status } = keygist('--help');
  expect([status, stdout]).toEqual([0, expect.stringContaining('train keywords')]);
  expect(keygist('')).toEqual({ status: 2, stdout: '', stderr: stdout });
});

it('names every method in the help', () => {
  const { stdout } = keygist('eval keywords --help');
  for (const name of extractors.keys()) expect(stdout).toContain(name);
});

it.each([
  ['extract', "unknown command 'extract'"],
  ['keywords --tpo 3', 'Did you mean --top?'],
  ['keywords --top --format json', '--top needs a value'],
  ['keywords --top ten', '--top must be a number, not "ten"'],
  ['keywords --top 1 --top 2', '--top takes one value'],
  ['keywords --min-words 3 --max-words 2', '--min-words (3) must not be more than --max-words (2)'],
  ['keywords --threshold top', 'not "top"'],
  ['keywords --method rake --window 3', '--window does not apply to rake'],
  ['keywords --method raek', 'no method "raek"'],
  ['keywords --language xx', 'no language "xx"'],
  ['keywords --explain --method rake', '--explain is about the ensemble'],
  ['summarize --words 9 --ratio 0.5', 'only one of --words and --ratio'],
  ['rouge --word-limit 0', '--word-limit must be'],
  ['train keywords', '--out is missing'],
  ['train keywords --out model.json --seed -1', '--seed must be'],
])('refuses "%s" in one line, without waiting for input', async (line, cause) => {
  const { status, stdout, stderr } = await start(line).ended;
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^keygist: .*\n$/);
  expect(stderr).toContain(cause);
});

it('names a missing file, without the control codes in its name', () => {
  const { status, stdout, stderr } = keygist('keywords a\x1b[2J.txt --format html');
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^keygist: a\ufffd\[2J.txt: no such file.*\n$/);
});
