import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { sample, settled, test, texts } from './browser.js';

const TEXT = 'The café roasts green coffee.\nIts green coffee comes from Peru.';
const alertOf = (page: Page) => expect.poll(() => page.getByRole('alert').textContent(), { timeout: 30_000 });
const shownOn = (page: Page) => expect.poll(() => page.locator('#highlights').textContent(), { timeout: 30_000 });

async function drop(page: Page, ...files: Buffer[]) {
  const dataTransfer = await page.evaluateHandle(
    (encoded) => {
      const transfer = new DataTransfer();
      for (const bytes of encoded) {
        transfer.items.add(new File([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))], 'notes.txt'));
      }
      return transfer;
    },
    files.map((bytes) => bytes.toString('base64')),
  );
  await page.dispatchEvent('h1', 'drop', { dataTransfer });
}

test.for([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte-order mark and CRLF', Buffer.from(`\ufeff${TEXT.replace('\n', '\r\n')}`)],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
] as const)('reads a dropped file in %s', async ([, bytes], { page }) => {
  await drop(page, bytes);
  await shownOn(page).toBe(TEXT);
  expect(await texts(page, '#highlights mark')).toContain('green coffee');
});

test('opens a file by keyboard', async ({ page }) => {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Open a file' }).press('Enter');
  await (await chooser).setFiles({ name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from(TEXT) });
  await shownOn(page).toBe(TEXT);
});

test.for([
  ['an image', [Buffer.from('\x89PNG\r\n\x1a\n', 'latin1')], 'notes.txt is binary'],
  ['zero bytes between letters', [Buffer.from('a\0b\0')], 'notes.txt is binary'],
  ['Latin-1 text', [Buffer.from(TEXT, 'latin1')], 'not UTF-8'],
  ['an oversized file', [Buffer.alloc(500_001, 'a ')], 'limit of 500,000 bytes'],
  ['two files', [Buffer.from(TEXT), Buffer.from(TEXT)], 'one file at a time'],
] as const)('refuses %s, keeps the text, and then carries on', async ([, files, message], { page }) => {
  await drop(page, ...files);
  await alertOf(page).toContain(message);
  expect(await page.getByLabel('Your text').inputValue()).toBe(sample);
  await drop(page, Buffer.from(TEXT));
  await alertOf(page).toBe('');
});

test('takes pasted text up to the limit, and refuses more', async ({ page }) => {
  await page.context().grantPermissions(['clipboard-write']);
  const paste = async (text: string) => {
    await page.getByLabel('Your text').selectText();
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await page.keyboard.press('ControlOrMeta+V');
    await settled(page);
  };
  await paste(TEXT);
  await shownOn(page).toBe(TEXT);
  await paste('word '.repeat(100_001));
  await alertOf(page).toContain('limit of 500,000 characters');
  expect(await page.getByLabel('Your text').inputValue()).toBe(TEXT);
});
