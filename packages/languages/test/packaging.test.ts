import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { expect, it } from 'vitest';
import { stopList } from '../scripts/stop-list.js';

const folder = fileURLToPath(new URL('..', import.meta.url));
const run = (input) => execFileSync(process.execPath, { cwd: folder, input, encoding: 'utf8' }).trim();

function bundle(contents) {
  const stdin = { contents, resolveDir: folder };
  return buildSync({ stdin, bundle: true, minify: true, format: 'esm', write: false, metafile: true });
}

it('bundles English in under 12 KB gzipped', () => {
  const [file] = bundle("export * from '@keygist/languages/en'").outputFiles;
  expect(gzipSync(file.contents).length).toBeLessThan(12_000);
});

it('bundles one language without the others', () => {
  const inputs = Object.keys(bundle("export * from '@keygist/languages/fr'").metafile.inputs);
  expect(inputs.flatMap((path) => path.match(/(?<=\/)\w\w(?=\.js$)/) ?? [])).toEqual(['fr', 'fr']);
});

it('bundles the whole table for a browser', () => {
  const [file] = bundle(`import { languages } from '@keygist/languages/all';
    console.log(languages.get('fr').fold('chevaux'), languages.get('ca').stem('cantaria'))`).outputFiles;
  expect(run(file.text)).toBe('cheval cant');
});

it('loads a language of the table only when it is used', () => {
  const script = `const { languages } = require(${JSON.stringify(`${folder}dist/all.cjs`)});
    const loaded = () => Object.keys(require.cache).flatMap((path) => path.match(/\\b\\w\\w(?=\\.js$)/) ?? []).join();
    console.log(languages.get('de').name + loaded(), languages.get('pl').stopwords.has('oraz'), loaded())`;
  expect(run(script)).toBe('German true pl');
});

it('refuses to build from an edit that names a missing word', () => {
  expect(() => stopList('fr', ['le'], { name: 'French', remove: 'etat' })).toThrow(/data\/fr\.ts.*etat/);
});
