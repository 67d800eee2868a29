import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { beforeAll, describe, expect, it } from 'vitest';
import { browserBundle } from './browser.js';
import { commandSuite } from './command-suite.js';
import { cloneInto, projectIn, run, runModule, scratchFolder, SHARED_CACHE, typeErrors } from './scratch.js';

const TEXT = 'The seals are on the sea ice. The sea ice is thin.';
const FRENCH = 'Les habitants préfèrent une énergie solaire. Cette énergie solaire chauffe leurs maisons.';
const WEB = { atob, TextDecoder, TextEncoder };
const folder = scratchFolder();
const url = `git+file://${folder}/keygist`;

beforeAll(async () => {
  // Only the suite's outside extractor reads this build. npm makes its own, in a clone of the clone.
  await run(await cloneInto(folder), 'node scripts/turbo.js @keygist/rake#build', { env: SHARED_CACHE });
});

describe('keygist from a git URL', () => {
  const project = projectIn(folder, 'local');
  beforeAll(() => run(project, `npm install --allow-git=root ${url}`));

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
      import * as small from 'keygist/en';
      import { french } from 'keygist/fr';
      export const found: Keyword[] = keywords('', { top: 3, language: 'fr' });
      export const start: number = summarize('', { sentences: 1 })[0].start;
      // @ts-expect-error
      keywords('', { top: 'ten' });
      // @ts-expect-error
      keywords('', { method: 'rake', window: 3 });
      small.keywords('', { language: french, top: 3 });
      // @ts-expect-error
      small.keywords('', { language: 'fr' });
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
    expect(runInNewContext(`${code}; ${calls}`, { ...WEB })).toEqual(['sea ice', 'sea ice', 'fr']);
  });

  it('gives a browser both English defaults in at most 800 KB gzipped, and nothing else', async () => {
    const { code, gzipped } = await browserBundle(project, `export * from 'keygist/en';`);
    expect(gzipped).toBeLessThanOrEqual(800_000);
    expect(code).not.toMatch(/["'](en-pos|French|yake)["']/);
    const calls = `[bundle.keywords('${TEXT}')[0].text, bundle.summarize('${TEXT}', { sentences: 1 }).length]`;
    expect(runInNewContext(`${code}; ${calls}`, { ...WEB })).toEqual(['sea ice', 1]);
  });

  it('adds to that only the languages that an app names, each with its tagger', async () => {
    const { code } = await browserBundle(project, `export * from 'keygist/en'; export * from 'keygist/fr';`);
    expect(code).not.toMatch(/["'](en-pos|German)["']/);
    const call = `keywords('${FRENCH}', { language: french })`;
    const expected = await runModule(
      project,
      `import { keywords } from 'keygist'; console.log(JSON.stringify(keywords('${FRENCH}')));`,
    );
    const found = runInNewContext(`${code}; const { keywords, french } = bundle; JSON.stringify(${call})`, { ...WEB });
    expect(found).toBe(expected.trim());
  });

  it('has a path for every language, which Node loads too', async () => {
    const code = `import { keywords, languageCodes } from 'keygist'; import * as small from 'keygist/en';
      for (const code of languageCodes().filter((code) => code !== 'en')) {
        const [language] = Object.values(await import('keygist/' + code));
        const [own, named] = [small.keywords('${FRENCH}', { language }), keywords('${FRENCH}', { language: code })];
        if (JSON.stringify(own) !== JSON.stringify(named)) console.log(code);
      }`;
    expect(await runModule(project, code)).toBe('');
  });

  it('has the readers, in Node and for a browser', async () => {
    const code = `import { parseDocument, readFile } from 'keygist/readers';
      const [{ text }] = await readFile('../keygist/samples/formats/article.pdf');
      console.log((await parseDocument('Thin *sea* ice', 'markdown')).text, /heat pump/i.test(text));`;
    expect(await runModule(project, code)).toBe('Thin sea ice true\n');
    const bundled = await browserBundle(project, `export * from 'keygist/readers';`);
    const parsed = runInNewContext(`${bundled.code}; bundle.parseDocument('Thin *sea* ice', 'markdown')`, { ...WEB });
    expect(await parsed).toMatchObject({ text: 'Thin sea ice' });
  });

  it('passes on the licences of the code and data in its bundle', () => {
    const notices = readFileSync(join(project, 'node_modules/keygist/dist/THIRD-PARTY-LICENSES.txt'), 'utf8');
    for (const name of [
      'porter2',
      'markdown-it',
      'en-pos',
      '@orama/stemmers',
      'stopwords-iso',
      '@mozilla/readability',
      'French-',
    ])
      expect(notices).toContain(name);
  });
});

describe('keygist from a git URL, with --global', () => {
  const project = projectIn(folder, 'elsewhere');
  const env = { ...SHARED_CACHE, npm_config_prefix: join(folder, 'global') };
  beforeAll(() => run(project, `npm install --global --allow-git=root ${url}`, { env }));

  commandSuite(project, '../global/bin/keygist');
});
