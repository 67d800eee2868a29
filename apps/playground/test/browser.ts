import { type KeywordMethod, keywords } from '@keygist/all';
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { test as base, expect } from 'vitest';
import { launchChromium } from '../scripts/chromium.js';
import { serve } from '../scripts/serve.js';
import { type Upload, sampleFile } from './files.js';

export const sample = sampleFile('article.txt').buffer.toString();
/** It opens with a Latin word, from which a browser would take the direction. */
export const ARABIC =
  'Siemens أعلنت عن بناء خط جديد للقطار. وسوف يربط هذا الخط بين المطار ووسط المدينة في العام القادم.';

export const best = (text: string, method: KeywordMethod) =>
  keywords(text, { method, top: 10 }).map((keyword) => keyword.text);

/** The results and the picture are those of the current text. */
export const SETTLED = 'main[aria-busy=false]:has(#reading:empty):not(:has(#graph[aria-busy=true]))';

export async function settled(page: Page) {
  await page.locator(SETTLED).waitFor();
}

export async function write(page: Page, text: string) {
  await page.getByLabel('Your text').fill(text);
  await settled(page);
}

export async function drop(page: Page, ...files: Upload[]) {
  const dataTransfer = await page.evaluateHandle(
    (encoded) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of encoded) {
        transfer.items.add(new File([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))], name));
      }
      return transfer;
    },
    files.map(({ name, buffer }) => [name, buffer.toString('base64')]),
  );
  await page.dispatchEvent('h1', 'drop', { dataTransfer });
  await settled(page);
}

export const texts = (page: Page, selector: string) => page.locator(selector).allTextContents();
export const shownOn = (page: Page) =>
  expect.poll(() => page.locator('#marked-text').textContent(), { timeout: 30_000 });

export async function violationsOn(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run()');
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** Each test gets a fresh tab, and fails if that tab logs an error or asks another server for anything. */
export const test = base
  // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
  .extend('site', { scope: 'worker' }, async ({}, { onCleanup }) => {
    const [browser, server] = [await launchChromium(), await serve()];
    onCleanup(async () => void (await Promise.all([browser.close(), server.close()])));
    return { browser, url: server.url };
  })
  .extend('tab', async ({ site }, { onCleanup }) => {
    const context = await site.browser.newContext({ viewport: { width: 1360, height: 900 } });
    const faults: string[] = [];
    const isOwn = (url: string) => url.startsWith(site.url) || /^(file|blob):/.test(url);
    context.on('console', (message) => ['error', 'warning'].includes(message.type()) && faults.push(message.text()));
    context.on('weberror', (error) => faults.push(String(error.error())));
    context.on('request', (request) => isOwn(request.url()) || faults.push(request.url()));
    onCleanup(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    return context.newPage();
  })
  .extend('page', async ({ site, tab }) => {
    await tab.goto(site.url);
    await settled(tab);
    return tab;
  });
