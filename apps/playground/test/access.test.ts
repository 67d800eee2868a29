import { expect } from 'vitest';
import { drop, sample, test, violationsOn, write } from './browser.js';
import { file, sampleFile } from './files.js';

test('needs no sideways scroll at any width, even with a long word', async ({ page }) => {
  await write(
    page,
    `${sample} The ${'Donaudampfschiff'.repeat(4)} sails. See https://example.org/${'path'.repeat(40)}`,
  );
  const overflowing = () =>
    page
      .locator('html, section, #highlights, #summary')
      .evaluateAll((boxes) =>
        boxes
          .filter((box) => box.scrollWidth > box.clientWidth)
          .map((box) => (box.cloneNode(false) as Element).outerHTML),
      );
  for (const width of [320, 390, 800, 1360]) {
    await page.setViewportSize({ width, height: 740 });
    expect(await overflowing(), `at ${width} pixels`).toEqual([]);
  }
});

test.for([
  [390, 'dark'],
  [1360, 'light'],
  [1360, 'dark'],
] as const)("passes axe-core's rules at %i pixels in the %s theme", async ([width, colorScheme], { page }) => {
  await page.setViewportSize({ width, height: 740 });
  await page.emulateMedia({ colorScheme });
  const ground = await page.locator('html').evaluate((root) => getComputedStyle(root).backgroundColor);
  expect(Number(/\d+/.exec(ground)) < 128).toBe(colorScheme === 'dark');
  await drop(page, sampleFile('formats/article.md'));
  await page.getByText('The graph as a list').click();
  expect(await violationsOn(page)).toEqual([]);
  await drop(page, sampleFile('reviews.csv'), file('other.csv', 'id,body\n1,Rain'));
  expect(await violationsOn(page)).toEqual([]);
});

test('has controls of 44 pixels or more on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 740 });
  await drop(page, sampleFile('formats/article.md'));
  const sizes = await page
    .locator(':is(button, select, input, summary):visible')
    .evaluateAll((controls: HTMLElement[]) => controls.flatMap((one) => [one.offsetWidth, one.offsetHeight]));
  expect(sizes.length).toBeGreaterThan(20);
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(44);
});

test('has the keyphrases on the first screen, and leaves no method alone in a row', async ({ page }) => {
  for (const width of [800, 1024, 1280]) {
    await page.setViewportSize({ width, height: 720 });
    const tops = await page.locator('.method').evaluateAll((all: HTMLElement[]) => all.map((one) => one.offsetTop));
    expect(tops[8]).toBe(tops[7]);
    expect((await page.locator('#keyphrases li').last().boundingBox())!.y).toBeLessThan(690);
  }
});
