import { dirname, join } from 'node:path';
import { keywords } from '@keygist/all';
import { parseDocument } from '@keygist/readers/portable';
import { launch, type Page } from 'puppeteer-core';
import { test as base, expect } from 'vitest';
import which from 'which';
import { serve } from '../scripts/serve.js';
import { ARABIC, best, sample, SETTLED } from './browser.js';
import { file, folderOf, manyDocuments, report, sampleFile, type Upload } from './files.js';

/** Playwright drives only its own build of Firefox. Puppeteer drives any, over WebDriver BiDi. */
function launchFirefox() {
  const names = ['firefox-esr', 'firefox'];
  const executablePath = process.env.FIREFOX ?? names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (!executablePath) throw new Error('Firefox is not on PATH. Install it, or set FIREFOX to its path.');
  return launch({ browser: 'firefox', executablePath, defaultViewport: { width: 1360, height: 900 } });
}

const test = base
  // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
  .extend('firefox', { scope: 'file' }, async ({}, { onCleanup }) => {
    const browser = await launchFirefox();
    onCleanup(() => browser.close());
    return browser;
  })
  .extend('visit', async ({ firefox }, { onCleanup }) => {
    const page = await firefox.newPage();
    const closers = [() => page.close()];
    onCleanup(async () => void (await Promise.all(closers.map((close) => close()))));
    return async (folder?: string) => {
      const site = await serve(folder);
      closers.push(site.close);
      await page.goto(site.url);
      return page;
    };
  });

const texts = (page: Page, selector: string) => page.$$eval(selector, (all) => all.map((one) => one.textContent));
const expectTexts = (page: Page, selector: string) => expect.poll(() => texts(page, selector), { timeout: 30_000 });

async function open(page: Page, upload: Upload) {
  await (await page.$('input#file'))!.uploadFile(join(folderOf(upload), upload.name));
}

test('the playground reads files, other languages and collections', async ({ visit }) => {
  const page = await visit();
  await expectTexts(page, '#keyphrases bdi').toEqual(best(sample, 'learned'));
  for (const upload of [sampleFile('formats/article.pdf'), sampleFile('formats/article.html'), file('a.txt', ARABIC)]) {
    await open(page, upload);
    const document = await parseDocument(upload.buffer, { name: upload.name });
    await expectTexts(page, '#keyphrases bdi').toEqual(keywords(document, { top: 10 }).map(({ text }) => text));
  }
  expect(await texts(page, '#marked-text:dir(rtl)')).toEqual([ARABIC]);
  await open(page, sampleFile('reviews.csv'));
  await expectTexts(page, '#topics b').toContain('top up failed');
});

test("the playground keeps the visitor's work through a reload, and undoes a file", async ({ visit }) => {
  const page = await visit();
  await page.waitForSelector(SETTLED);
  await page.type('#text', 'Hello. ');
  await page.select('#method', 'rake');
  await open(page, file('notes.txt', 'Rain.'));
  await expectTexts(page, '#marked-text').toEqual(['Rain.']);
  await page.reload();
  await expectTexts(page, '#marked-text').toEqual(['Rain.']);
  await page.click('#undo');
  await expectTexts(page, '#marked-text').toEqual([`Hello. ${sample}`]);
  expect(await texts(page, '.method.current h3')).toEqual(['rake']);
});

test("the report leads from its index to a document, and through a keyword's places", async ({ visit }) => {
  const page = await visit(dirname(report('keywords', manyDocuments(200))));
  const expectInView = (selector: string) =>
    expect.poll(async () => (await page.$(selector))?.isIntersectingViewport(), { timeout: 10_000 }).toBe(true);
  await page.click('.index li:nth-child(150) a');
  await expectInView('#d150 h2');
  await page.click('#d150 .keywords a');
  await expectInView('#d150 mark:has([aria-label^="1 of"]:target)');
  await page.mouse.click(680, 860);
  await expectInView('#d150 mark:has([aria-label^="2 of"]:target)');
});
