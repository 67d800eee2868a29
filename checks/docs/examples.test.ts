/**
 * Runs the manual's examples in a built copy of the repository. A `js` block is an ES module, a `sh` block runs from the
 * root with `keygist` on PATH, and a `text` block right after either is its standard output. `<!-- manual: reason -->`
 * on the line before a block leaves it out. With KEYGIST_UPDATE_DOCS=1, outputs that differ are rewritten in the pages.
 */
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { cloneInto, run, scratchFolder, SHARED_CACHE, USER_ENV } from '../install/scratch.js';
import { PACKAGES } from '../install/workspace.js';
import { type Example, examplesOf, PAGES, rewriteOutput } from './pages.js';

const RUN = ['js', 'sh'];
const SHOWN_ONLY = ['', 'text', 'ts', 'json', 'jsonl', 'csv', 'diff', 'html', 'python', 'mermaid'];

const folder = scratchFolder();
const env = { ...SHARED_CACHE, PATH: `${join(folder, 'bin')}${delimiter}${USER_ENV.PATH}` };
let clone: string;

beforeAll(async () => {
  clone = await cloneInto(folder);
  await run(clone, 'npm run build && npm start -- --version', { env });
  mkdirSync(join(folder, 'bin'));
  symlinkSync(join(clone, 'dist/main.js'), join(folder, 'bin/keygist'));
  mkdirSync(join(folder, 'node_modules/@keygist'), { recursive: true });
  for (const { name, folder: path } of [{ name: 'keygist', folder: '.' }, ...PACKAGES]) {
    symlinkSync(join(clone, path), join(folder, 'node_modules', name));
  }
});

async function outputOf(page: string, { language, code }: Example) {
  if (language === 'sh') return run(clone, code, { env });
  // Beside its page, an example can also import what that package depends on.
  const file = join(dirname(page), 'example.mjs');
  writeFileSync(join(clone, file), code);
  return run(clone, `node ${file}`, { env });
}

describe.each(PAGES)('%s', (page) => {
  const examples = examplesOf(page).map((example, index) => ({ ...example, index }));

  // An example may use the files that earlier ones on its own page wrote, and no others.
  beforeAll(() => run(clone, 'git reset --quiet --hard && git clean --quiet --force -d'));

  it('has no block in a language that would escape this test', () => {
    expect(examples.filter(({ language }) => ![...RUN, ...SHOWN_ONLY].includes(language))).toEqual([]);
  });

  it.each(examples.filter(({ language }) => RUN.includes(language)))('runs line $line', async (example) => {
    const output = (await outputOf(page, example)).replace(/[^\n]$/, '$&\n');
    if (example.output === undefined) return;
    if (process.env.KEYGIST_UPDATE_DOCS) rewriteOutput(page, example.index, output);
    else expect(output).toBe(example.output);
  });
});
