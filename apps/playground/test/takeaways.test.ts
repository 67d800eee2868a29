import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { best, drop, sample, settled, test, texts } from './browser.js';
import { file, folderOf, run, sampleFile, type Upload } from './files.js';

async function copied(page: Page, what: string) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const button = page.getByRole('button', { name: `Copy the ${what}` });
  await button.click();
  await button.getByText('Copied').waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function downloaded(page: Page, name: string | RegExp): Promise<Upload> {
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]);
  return file(download.suggestedFilename(), readFileSync(await download.path()));
}

/** The program, with the packages that `keygist` bundles in its place, and printing only what the page lists. */
function runnable(program: string) {
  const urlOf = (name: string) => `"${pathToFileURL(createRequire(import.meta.url).resolve(name))}"`;
  const linked = program
    .replace('"keygist"', urlOf('@keygist/all'))
    .replace('"keygist/readers"', urlOf('@keygist/readers'));
  return `console.log = (items) => items.forEach(({ text }) => console.info(text));\n${linked}`;
}

async function expectSameElsewhere(page: Page, listed: string, ...files: Upload[]) {
  const shown = await texts(page, listed);
  const [command, library] = await texts(page, '#command, #library');
  const folder = folderOf(...files, file('program.mjs', runnable(library)));
  const lines = run(command.replace(/$/gm, ' --format jsonl'), folder).trim().split('\n');
  const printed = lines.map((line) => JSON.parse(line)).flatMap((one) => one.keywords ?? one.sentences ?? one.topics);
  expect(shown.length).toBeGreaterThan(3);
  expect(printed.map(({ text }) => text)).toEqual(shown);
  expect(run('node program.mjs', folder)).toBe(`${shown.join('\n')}\n`);
}

test('copies and downloads the keyphrases, the summary and the topics', async ({ page }) => {
  const phrases = best(sample, 'learned');
  const summary = `${(await texts(page, '#summary li')).join('\n')}\n`;
  expect(await copied(page, 'keyphrases')).toBe(`${phrases.join('\n')}\n`);
  expect(await copied(page, 'summary')).toBe(summary);
  expect([await copied(page, 'command')]).toEqual(await texts(page, '#command'));
  expect(await downloaded(page, 'Download the summary')).toEqual(file('summary.txt', summary));
  expect(String((await downloaded(page, 'Download the keyphrases')).buffer)).toContain(`,10,${phrases[9]},`);

  const reviews = sampleFile('reviews.csv');
  await drop(page, reviews);
  expect(await copied(page, 'topics')).toBe(`${(await texts(page, '#topics b')).join('\n')}\n`);
  const { buffer } = await downloaded(page, 'Download the topics');
  // Engines round a logarithm's last digit differently.
  const rounded = (table: string) => table.replace(/(\.\d{8})\d+/g, '$1');
  expect(rounded(String(buffer))).toBe(rounded(run('keygist topics reviews.csv --format csv', folderOf(reviews))));
});

test('shows a command and a call that give the same for a text, a file and an edited file', async ({ page }) => {
  const listed = '#keyphrases bdi, #summary li';
  await page.getByLabel('Method').selectOption('yake');
  await page.getByRole('slider').fill('2');
  await settled(page);
  await expectSameElsewhere(page, listed, await downloaded(page, 'Download text.txt'));

  const post = file("-Ida's post.md", `---\ntitle: Solar panels\nlanguage: de\n---\n${sample}`);
  await drop(page, post);
  expect(await page.getByRole('status').textContent()).toBe('Language: German');
  await expectSameElsewhere(page, listed, post);

  await page.getByLabel('Title').fill('The rowing club');
  await settled(page);
  await expectSameElsewhere(page, listed, await downloaded(page, 'Download text.json'));
});

test('shows a command and a call that give the same topics', async ({ page }) => {
  const files = ['reviews.csv', 'article.txt'].map(sampleFile);
  await drop(page, ...files);
  await expectSameElsewhere(page, '#topics b', ...files);
});
