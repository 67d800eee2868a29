import { writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type * as Upng from '@pdf-lib/upng';
import { launchChromium } from './chromium.js';
import { serve } from './serve.js';

// The package's types leave out that its functions sit under `default`.
const UPNG: typeof Upng = createRequire(import.meta.url)('@pdf-lib/upng').default;
/** A palette makes the file less than half the size. */
const COLORS = 256;

const browser = await launchChromium();
const site = await serve();
try {
  const page = await browser.newPage({ viewport: { width: 1360, height: 900 } });
  await page.goto(site.url);
  await page.locator('#graph[aria-busy=false]').waitFor();
  const image = UPNG.decode(new Uint8Array(await page.screenshot({ fullPage: true })).buffer);
  const small = UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, COLORS);
  await writeFile(new URL('../../../docs/playground.png', import.meta.url), new Uint8Array(small));
} finally {
  await browser.close();
  await site.close();
}
