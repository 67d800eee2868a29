/** Rewrites the table of package sizes in docs/install.md. */
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { markdownTable, rewriteBlock } from '../reports/markdown.js';
import { browserBundle } from './browser.js';
import { manifestIn, PACKAGES, ROOT } from './workspace.js';

const NOT_FOR_BROWSERS = ['@keygist/batch', '@keygist/cli', '@keygist/readers', '@keygist/testkit'];

const packages = [{ ...manifestIn(ROOT), folder: '.' }, ...PACKAGES];
const tarballs = execFileSync(process.execPath, ['scripts/tarballs.js', ...packages.map(({ name }) => name)], {
  cwd: ROOT,
  encoding: 'utf8',
  stdio: ['ignore', 'pipe', 'inherit'],
}).split('\n');

function tarballSize(wanted: string): number {
  const { name, version } = packages.find(({ name }) => name === wanted) ?? {};
  const file = `${name?.replace('@', '').replace('/', '-')}-${version}.tgz`;
  return statSync(tarballs.find((path) => basename(path) === file) ?? file).size;
}

/** The package, and every workspace package that it needs. */
function closureOf(wanted: string): string[] {
  const found = packages.find(({ name }) => name === wanted);
  return found ? [...new Set([wanted, ...Object.keys(found.dependencies ?? {}).flatMap(closureOf)])] : [];
}

const kilobytes = (bytes: number): string => Math.ceil(bytes / 1000).toLocaleString('en');

const rows: string[][] = [];
for (const { name, folder } of packages) {
  const bundle = NOT_FOR_BROWSERS.includes(name)
    ? undefined
    : await browserBundle(join(ROOT, folder), `export * from '${name}';`);
  rows.push([
    `[\`${name}\`](${join('..', folder, 'README.md')})`,
    kilobytes(tarballSize(name)),
    kilobytes(closureOf(name).reduce((sum, needed) => sum + tarballSize(needed), 0)),
    bundle ? kilobytes(bundle.gzipped) : '–',
  ]);
}
rewriteBlock(
  'docs/install.md',
  'sizes',
  markdownTable(['package', 'tarball', 'with its siblings', 'browser bundle'], rows),
);
