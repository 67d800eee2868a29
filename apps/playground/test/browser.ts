import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { test as base, expect } from 'vitest';
import { launchChromium } from '../scripts/chromium.js';
import { serve } from '../scripts/serve.js';

export const sample = readFileSync(new URL('../../../samples/article.txt', import.meta.url), 'utf8');

/** Waits until the results and the picture are those of the current text. */
export async function settled(page: Page) {
  await page.locator('main[aria-busy=false] #graph[aria-busy=false]').waitFor();
}

export async function write(page: Page, text: string) {
  await page.getByLabel('Your text').fill(text);
  await settled(page);
}

export const texts = (page: Page, selector: string) => page.locator(selector).allTextContents();

/** Each test gets a fresh page, and fails if that page logs an error or asks another server for anything. */
export const test = base
  // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
  .extend('site', { scope: 'file' }, async ({}, { onCleanup }) => {
    const [browser, server] = [await launchChromium(), await serve()];
    onCleanup(async () => void (await Promise.all([browser.close(), server.close()])));
    return { browser, url: server.url };
  })
  .extend('page', async ({ site }, { onCleanup }) => {
    const context = await site.browser.newContext({ viewport: { width: 1360, height: 900 } });
    const faults: string[] = [];
    context.on('console', (message) => ['error', 'warning'].includes(message.type()) && faults.push(message.text()));
    context.on('weberror', (error) => faults.push(String(error.error())));
    context.on('request', (request) => request.url().startsWith(site.url) || faults.push(request.url()));
    onCleanup(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    const page = await context.newPage();
    await page.goto(site.url);
    await settled(page);
    return page;
  });
