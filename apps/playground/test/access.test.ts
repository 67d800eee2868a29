import axe from 'axe-core';
import { expect } from 'vitest';
import { sample, test, write } from './browser.js';

test.for([320, 390, 800, 1360])(
  'needs no sideways scroll at %i pixels, even with a long word',
  async (width, { page }) => {
    await page.setViewportSize({ width, height: 740 });
    await write(
      page,
      `${sample} The ${'Donaudampfschiff'.repeat(4)} sails. See https://example.org/${'path'.repeat(40)}`,
    );
    const overflowing = await page.locator('html, section, #highlights, #summary').evaluateAll((boxes) =>
      boxes
        .filter((box) => box.scrollWidth > box.clientWidth)
        .map((box) => box.cloneNode(false) as Element)
        .map((box) => box.outerHTML),
    );
    expect(overflowing).toEqual([]);
  },
);

test.for([390, 1360])("passes axe-core's accessibility rules at %i pixels", async (width, { page }) => {
  await page.setViewportSize({ width, height: 740 });
  await page.getByText('The graph as a list').click();
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run()');
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
});
