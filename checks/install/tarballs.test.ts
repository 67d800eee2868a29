import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { beforeAll, describe, expect, it } from 'vitest';
import { browserBundle } from './browser.js';
import { commandSuite } from './command-suite.js';
import { attempt, cloneInto, projectIn, run, runModule, scratchFolder, SHARED_CACHE, typeErrors } from './scratch.js';
import { manifestIn, PACKAGES, ROOT } from './workspace.js';

const TEXT = 'The seals are on the thin sea ice.';
const folder = scratchFolder();

/** The line that every package's README gives. */
const install = (project: string, names: string) =>
  run(project, `npm install $(npm run -s --prefix ../keygist tarballs ${names})`, { env: SHARED_CACHE });

beforeAll(() => cloneInto(folder));

describe('@keygist/rake in an empty project', () => {
  const project = projectIn(folder, 'rake');
  beforeAll(() => install(project, 'rake'));

  it('works with one import and one call', async () => {
    const code = `import { rake } from '@keygist/rake'; console.log(rake('${TEXT}')[0].text);`;
    expect(await runModule(project, code)).toBe('thin sea ice\n');
  });

  it('has types that accept right calls and refuse wrong ones', async () => {
    const code = `import { rake } from '@keygist/rake';
      export const start: number = rake({ title: 'Ice', text: '' }, { top: 1 })[0].spans[0].start;
      // @ts-expect-error
      rake('', { top: 'ten' });
      // @ts-expect-error
      rake('')[0].score.toUpperCase();`;
    expect(await typeErrors(project, code)).toBe('');
  });

  it('brings no tagger and no model', () => {
    const modules = join(project, 'node_modules');
    expect(readdirSync(join(modules, '@keygist'))).toEqual(['core', 'graph', 'languages', 'rake', 'tokenizer']);
    expect(readdirSync(modules).filter((name) => /^(en-|eld)/.test(name))).toEqual([]);
    expect(
      readdirSync(modules, { recursive: true, encoding: 'utf8' }).filter((file) => /\.generated\./.test(file)),
    ).toEqual([]);
  });

  it('makes a browser bundle under 42 KB gzipped, which runs without Node', async () => {
    const { code, gzipped } = await browserBundle(project, `export { rake } from '@keygist/rake';`);
    expect(gzipped).toBeLessThan(42_000);
    expect(runInNewContext(`${code}; bundle.rake('${TEXT}')[0].text`)).toBe('thin sea ice');
  });

  it('takes a second package later, and reinstalls from its lockfile', async () => {
    await install(project, 'yake');
    await run(project, 'npm ci');
    const code = `import { rake } from '@keygist/rake'; import { yake } from '@keygist/yake';
      console.log(rake.name, yake('${TEXT}', { top: 1 }).length);`;
    expect(await runModule(project, code)).toBe('rake 1\n');
  });
});

describe('@keygist/cli from its tarball', () => {
  const project = projectIn(folder, 'cli');
  beforeAll(() => install(project, 'cli'));
  commandSuite(project, 'node_modules/.bin/keygist');
});

describe('keygist from its tarball', () => {
  const project = projectIn(folder, 'root');
  beforeAll(() => install(project, 'keygist'));
  commandSuite(project, 'node_modules/.bin/keygist');
});

describe('every package', () => {
  const project = projectIn(folder, 'every');
  const packages = [manifestIn(ROOT), ...PACKAGES];
  const libraries = packages.filter(({ exports }) => exports?.['.']).map(({ name }) => name);
  // The contract suite imports vitest, which loads by import alone.
  const requirable = libraries.filter((name) => name !== '@keygist/testkit');
  const subpaths = [
    '@keygist/languages/fr',
    '@keygist/languages/all',
    '@keygist/taggers/fr',
    'keygist/en',
    'keygist/fr',
    'keygist/readers',
  ];
  beforeAll(() => install(project, packages.map(({ name }) => name).join(' ')));

  it.each(packages)('passes publint and carries the licence: $name', async ({ name }) => {
    const pkgDir = join(project, 'node_modules', name);
    const { messages, pkg } = await publint({ pkgDir, pack: false, level: 'warning' });
    expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
    expect(readFileSync(join(pkgDir, 'LICENSE'), 'utf8')).toBe(readFileSync(join(ROOT, 'LICENSE'), 'utf8'));
    expect(existsSync(join(pkgDir, 'src'))).toBe(false);
  });

  it.each([...libraries, ...subpaths])('loads by import: %s', async (name) => {
    expect(await runModule(project, `console.log(Object.keys(await import('${name}')).length > 0)`)).toBe('true\n');
  });

  it.each([...requirable, ...subpaths])('loads by require, with no warning: %s', async (name) => {
    const outcome = await attempt(
      project,
      `node --input-type=commonjs -p "Object.keys(require('${name}')).length > 0"`,
    );
    expect(outcome).toEqual({ status: 0, stdout: 'true\n', stderr: '' });
  });

  it('has one build of the command', () => {
    const [root, scoped] = ['keygist', '@keygist/cli'].map((name) =>
      readFileSync(join(project, 'node_modules', name, 'dist/main.js')),
    );
    expect(root.equals(scoped)).toBe(true);
  });

  it('has declarations that a strict tsc accepts', async () => {
    await run(project, 'npm install @types/node@26');
    const imports = [...libraries, ...subpaths].map((name, at) => `export * as m${at} from '${name}';`);
    expect(await typeErrors(project, ['/// <reference types="node" />', ...imports].join('\n'))).toBe('');
  });
});

describe('the tarballs script', () => {
  it.each(['', 'raek', 'playground'])('prints no path, and lists the packages, when given "%s"', async (names) => {
    const outcome = await attempt(join(folder, 'keygist'), `npm run -s tarballs ${names}`);
    expect(outcome).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining('rake, readers') });
  });
});
