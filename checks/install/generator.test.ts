import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const TEXT = 'Sea ice is thin. The seals are on the sea ice, and so are the polar bears.';

let clone: string;

/** A newcomer's environment: without what the running package manager has added, and under CI's frozen lockfile. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_(registry|cache|userconfig))|pnpm_|VITEST|TURBO)/.test(name),
    ),
  ),
  PATH: process.env.PATH?.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  CI: 'true',
  NO_COLOR: '1',
};

function attempt(command: string, args: string[], input?: string) {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd: clone, env, input, encoding: 'utf8' });
  return { status, stdout, output: stdout + stderr };
}

function run(command: string, args: string[], input?: string) {
  const { status, stdout, output } = attempt(command, args, input);
  expect(status, output).toBe(0);
  return stdout;
}

const pnpm = (...args: string[]) => run('npm', ['run', '-s', 'pnpm', '--', ...args]);
const read = (path: string) => readFileSync(join(clone, path), 'utf8');

beforeAll(() => {
  clone = mkdtempSync(join(tmpdir(), 'keygist-generator-'));
  const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  for (const file of execFileSync('git', listing, { cwd: ROOT, encoding: 'utf8' }).split('\0')) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(clone, file));
  }
  run('git', ['init', '--quiet']);
});

afterAll(() => rmSync(clone, { recursive: true, force: true }));

describe('an extractor generated in a fresh clone', () => {
  beforeAll(() => {
    run('npm', ['run', 'new-extractor', 'scratch-rank']);
    run('npm', ['run', 'build', '--', '--filter', '@keygist/cli']);
  });

  it('is linted and formatted, with the files that register it', () => {
    const paths = ['packages/scratch-rank', 'packages/all/src/methods.ts'];
    pnpm('exec', 'eslint', ...paths);
    pnpm('exec', 'prettier', '--check', ...paths, 'packages/all/package.json');
  });

  it('passes the contract suite and its own test', () => {
    pnpm(
      '--dir',
      'packages/scratch-rank',
      'exec',
      'vitest',
      'run',
      '--reporter=json',
      '--outputFile=../../report.json',
    );
    const report = JSON.parse(read('report.json'));
    expect(report.numPassedTests).toBeGreaterThan(10);
    expect(report.numPassedTests).toBe(report.numTotalTests);
  });

  it('runs through the command line', () => {
    const args = ['apps/cli/dist/main.js', 'keywords', '--method', 'scratch-rank', '--top', '2', '--format', 'jsonl'];
    expect(JSON.parse(run('node', args, TEXT)).keywords).toMatchObject([
      { text: 'sea ice', score: 4 },
      { text: 'polar bears', score: 2 },
    ]);
  });

  it('has a name that the types accept', () => {
    const calls = `import { keywords } from '@keygist/all';
      keywords('', { method: 'scratch-rank', top: 1 });
      // @ts-expect-error
      keywords('', { method: 'scratch-rnak' });`;
    writeFileSync(join(clone, 'packages/all/typed.ts'), calls);
    pnpm('exec', 'tsc', '--ignoreConfig', '--noEmit', '--strict', '--module', 'nodenext', 'packages/all/typed.ts');
  });

  it('has a README whose example prints what it shows', () => {
    const [, example, output] = /```js\n(.*?)```\s+```text\n(.*?)```/s.exec(read('packages/scratch-rank/README.md'))!;
    expect(pnpm('--dir', 'packages/scratch-rank', 'exec', 'node', '--input-type=module', '-e', example)).toBe(output);
  });

  it('has a changeset, and a lockfile that is up to date', () => {
    expect(read('.changeset/add-scratch-rank.md')).toContain("'@keygist/scratch-rank': minor");
    pnpm('install', '--frozen-lockfile');
  });

  it('has the manifest of the other extractors', () => {
    const manifestOf = (name: string) => {
      const manifest = JSON.parse(read(`packages/${name}/package.json`));
      return { ...manifest, name: '', version: '', description: '', keywords: [], devDependencies: {} };
    };
    expect(manifestOf('scratch-rank')).toEqual(manifestOf('rake'));
  });
});

describe('a name that would not work', () => {
  it.each([
    ['TopicRank', 'kebab case'],
    ['../outside', 'kebab case'],
    ['3-grams', 'kebab case'],
    ['rake', 'a package already'],
    ['cli', 'a package already'],
    ['class', 'reserved word'],
    ['await', 'reserved word'],
    ['text-rank', 'exported as textRank'],
    ['learned', 'exported as learned'],
    ['expect', 'exported as expect'],
    ['lead', 'a summary method'],
    ['index', 'entry file'],
  ])('is refused with its cause, and nothing is written: %s', (name, cause) => {
    const state = () => [readdirSync(join(clone, 'packages')), read('packages/all/src/methods.ts')];
    const before = state();
    const { status, output } = attempt('npm', ['run', '-s', 'new-extractor', name]);
    expect(status).toBe(1);
    expect(output).toContain(cause);
    expect(state()).toEqual(before);
  });
});
