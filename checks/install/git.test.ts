import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { beforeAll, describe, expect, it } from 'vitest';
import { browserBundle } from './browser.js';
import { commandSuite } from './command-suite.js';
import { cloneInto, projectIn, run, runModule, scratchFolder, SHARED_CACHE, typeErrors } from './scratch.js';

const TEXT = 'The seals are on the sea ice. The sea ice is thin.';
const folder = scratchFolder();
const url = `git+file://${folder}/keygist`;

beforeAll(async () => {
  // Only the suite's outside extractor reads this build. npm makes its own, in a clone of the clone.
  await run(await cloneInto(folder), 'node scripts/turbo.js @keygist/rake#build', { env: SHARED_CACHE });
});

describe('keygist from a git URL', () => {
  const project = projectIn(folder, 'local');
  beforeAll(() => run(project, `npm install ${url}`));

  commandSuite(project, 'node_modules/.bin/keygist');

  it('gives the library, with all that @keygist/all exports', async () => {
    const code = `import * as keygist from 'keygist';
      console.log(JSON.stringify({
        names: Object.keys(keygist),
        keyword: keygist.keywords('${TEXT}')[0].text,
        sentences: keygist.summarize('${TEXT}', { sentences: 1 }).length,
        french: keygist.keywords('Le bac est sur la rivière.', { language: 'fr', method: 'rake', top: 5 }).length,
      }));`;
    const { names, ...results } = JSON.parse(await runModule(project, code));
    expect(names).toEqual(Object.keys(await import('@keygist/all')).sort());
    expect(results).toEqual({ keyword: 'sea ice', sentences: 1, french: 2 });
  });

  it('has types that stand alone', async () => {
    const code = `import { type Keyword, keywords, summarize } from 'keygist';
      export const found: Keyword[] = keywords('', { top: 3, language: 'fr' });
      export const start: number = summarize('', { sentences: 1 })[0].start;
      // @ts-expect-error
      keywords('', { top: 'ten' });
      // @ts-expect-error
      found[0].spans[0].start.toUpperCase();`;
    expect(await typeErrors(project, code)).toBe('');
  });

  it('can be bundled for a browser, with what it loads on demand', async () => {
    const { code } = await browserBundle(project, `export * from 'keygist';`);
    const calls = `[
      bundle.keywords('${TEXT}')[0].text,
      bundle.keywords('${TEXT}', { method: 'take', tagger: 'en-pos' })[0].text,
      bundle.detectLanguage('Les habitants de la ville prennent le bac pour aller au marché et à la gare.'),
    ]`;
    const web = { atob, TextDecoder, TextEncoder };
    expect(runInNewContext(`${code}; ${calls}`, web)).toEqual(['sea ice', 'sea ice', 'fr']);
  });

  it('passes on the licences of the code and data in its bundle', () => {
    const notices = readFileSync(join(project, 'node_modules/keygist/dist/THIRD-PARTY-LICENSES.txt'), 'utf8');
    for (const name of ['porter2', 'markdown-it', 'en-pos', '@orama/stemmers', 'stopwords-iso'])
      expect(notices).toContain(name);
  });
});

describe('keygist from a git URL, with --global', () => {
  const project = projectIn(folder, 'elsewhere');
  const env = { ...SHARED_CACHE, npm_config_prefix: join(folder, 'global') };
  beforeAll(() => run(project, `npm install --global ${url}`, { env }));

  commandSuite(project, '../global/bin/keygist');
});
