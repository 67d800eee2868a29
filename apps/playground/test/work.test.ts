import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { best, drop, sample, settled, test, texts, write } from './browser.js';
import { file, sampleFile } from './files.js';

const TEXT = 'Bees make honey in the hive. Bees visit flowers. The flowers need rain and sun.';
const boxOf = (page: Page) => page.getByLabel('Your text').inputValue();

async function press(page: Page, name: string) {
  await page.getByRole('button', { name }).click();
  await settled(page);
}

test('keeps the text and the settings through leaving and reloading, in that tab alone', async ({ site, page }) => {
  await write(page, TEXT);
  await page.getByLabel('Method').selectOption('rake');
  await page.getByRole('slider').fill('2');
  for (const leave of [() => page.goto('about:blank').then(() => page.goBack()), () => page.reload()]) {
    await leave();
    await settled(page);
    expect(await boxOf(page)).toBe(TEXT);
    expect(await texts(page, '#keyphrases bdi')).toEqual(best(TEXT, 'rake'));
    expect(await texts(page, '#length-value')).toEqual(['2 sentences']);
    expect(await page.getByRole('slider').inputValue()).toBe('2');
  }
  const other = await page.context().newPage();
  await other.goto(site.url);
  await settled(other);
  expect(await boxOf(other)).toBe(sample);
  expect(await page.context().storageState()).toEqual({ cookies: [], origins: [] });
});

test('undoes a dropped file, even after a reload, and redoes it with its edits', async ({ page }) => {
  await write(page, TEXT);
  await drop(page, file('notes.txt', 'Rain.'));
  await page.getByLabel('Your text').pressSequentially('Cold. ');
  await drop(page, sampleFile('reviews.csv'));
  await page.reload();
  await press(page, 'Undo');
  await press(page, 'Undo');
  expect([await boxOf(page), ...(await texts(page, '#marked-text'))]).toEqual([TEXT, TEXT]);
  await press(page, 'Redo');
  expect(await boxOf(page)).toBe('Cold. Rain.');
});

test('works without storage, and says that a reload would lose the text', async ({ site, tab }) => {
  await tab.addInitScript(() => Object.defineProperty(window, 'sessionStorage', { value: undefined }));
  await tab.goto(site.url);
  await tab.getByText('a reload will lose this').waitFor();
  await write(tab, TEXT);
  expect(await texts(tab, '#marked-text')).toEqual([TEXT]);
});

test("keeps the reader's place when the method changes, and opens a new text at its top", async ({ page }) => {
  const view = page.locator('#highlights');
  const place = () =>
    view.evaluate(async (box) => {
      for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
      const tops = [...box.querySelectorAll('#marked-text > div')].map((block) => block.getBoundingClientRect().top);
      return [box.scrollTop, ...tops.map(Math.round)];
    });
  await drop(page, file('long.txt', sample.repeat(30)));
  for (const share of [0.1, 0.3, 0.6]) {
    await view.evaluate((box, part) => (box.scrollTop = part * box.scrollHeight), share);
    await place();
  }
  const before = await place();
  await page.getByLabel('Method').selectOption('yake');
  await settled(page);
  expect(await place()).toEqual(before);
  await write(page, `${TEXT}\n\n${sample.repeat(5)}`);
  expect((await place())[0]).toBe(0);
});
