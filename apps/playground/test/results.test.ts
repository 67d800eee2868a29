import { explain, extractors, summarize } from '@keygist/all';
import { topicGraph } from '@keygist/topic-centrality';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { ARABIC, best, sample, settled, shownOn, test, texts, write } from './browser.js';

const picture = (page: Page) => page.locator('#graph').screenshot();

/** The number of painted pixels on the graph's canvases. */
const ink = (page: Page) =>
  page.locator('#graph canvas').evaluateAll((canvases: HTMLCanvasElement[]) => {
    const [{ width, height }] = canvases;
    const copy = new OffscreenCanvas(width, height).getContext('2d')!;
    for (const canvas of canvases) copy.drawImage(canvas, 0, 0);
    return copy.getImageData(0, 0, width, height).data.filter((alpha, at) => at % 4 === 3 && alpha).length;
  });

test('shows what the library gives for every method in its table', async ({ page }) => {
  expect(await page.getByLabel('Your text').inputValue()).toBe(sample);
  expect(await texts(page, '#keyphrases bdi')).toEqual(best(sample, 'learned'));
  expect(await texts(page, '#about-method')).toEqual([expect.stringContaining('model')]);
  expect(await texts(page, '.method h3')).toEqual([...extractors.keys()]);
  for (const name of extractors.keys()) {
    const items = page.getByRole('list', { name, exact: true }).getByRole('listitem');
    expect(await items.allTextContents()).toEqual(best(sample, name));
  }
});

test("shows each member's vote on the ensemble's keywords", async ({ page }) => {
  const { extractors: members, phrases } = explain(sample, { top: 10 });
  const chosen = phrases.filter(({ status }) => status === 'extracted');
  const votes = chosen.flatMap((phrase) => phrase.votes).filter((vote) => vote !== null);
  expect(await texts(page, '#votes thead th')).toEqual(['phrase', ...members, 'score']);
  expect(await texts(page, '#votes tbody th')).toEqual(chosen.map(({ text }) => text));
  expect(await texts(page, '#votes .meter')).toEqual(votes.map(({ normalized }) => normalized.toFixed(2)));
});

test('highlights as you type, from an empty box', async ({ page }) => {
  await write(page, '');
  expect(await texts(page, '#highlights mark, #summary li, .method li, #votes tbody tr')).toEqual([]);
  expect(await page.getByRole('status').textContent()).toBe('No text yet');
  await page.keyboard.type('The heat pump is new. We like the heat pump.');
  await settled(page);
  expect(await texts(page, '#marked-text')).toEqual(['The heat pump is new. We like the heat pump.']);
  expect((await texts(page, '#highlights mark')).filter((mark) => mark === 'heat pump')).toHaveLength(2);
});

test('never shows the results of a text that has since changed', async ({ page }) => {
  const shown = await page.evaluate(async (long) => {
    const [box] = document.getElementsByTagName('textarea');
    const [view] = document.querySelectorAll('#marked-text');
    const first = new Promise((resolve) =>
      new MutationObserver(() => resolve(view.textContent)).observe(view, { childList: true, subtree: true }),
    );
    for (const text of [long, 'An earlier draft.', 'The last draft.']) {
      box.value = text;
      box.dispatchEvent(new Event('input'));
    }
    return first;
  }, sample.repeat(20));
  expect(shown).toBe('The last draft.');
});

test('shows a long text whole, in blocks, with or without line breaks and spaces', async ({ page }) => {
  for (const long of [
    sample.repeat(60),
    sample.replaceAll('\n', ' ').repeat(60),
    '地下鉄は空港と都心を結ぶ。'.repeat(3500),
  ]) {
    await page.locator('#file').setInputFiles({ name: 'long.txt', mimeType: 'text/plain', buffer: Buffer.from(long) });
    await shownOn(page).toBe(long);
    expect(await page.locator('#marked-text > div').count()).toBeGreaterThan(4);
  }
});

test('reaches the method and the slider by keyboard, and follows them', async ({ page }) => {
  const tabs = (times: number) => Array<string>(times).fill('Tab');
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
    await settled(page);
  };
  await press(...tabs(5), 'ArrowDown');
  const [, second] = extractors.keys();
  expect(await texts(page, '.method.current h3')).toEqual([second]);
  expect(await texts(page, '#highlights mark')).toContain(best(sample, second)[0]);

  await press(...tabs(4), 'ArrowRight', 'ArrowRight');
  const five = summarize(sample, { sentences: 5 }).map(({ text }) => text);
  expect(await texts(page, '#summary li')).toEqual(five);
  expect((await texts(page, '#highlights .chosen')).join('')).toBe(five.join(''));
  await press('Home');
  expect(await texts(page, '#summary li')).toHaveLength(1);
  expect(await page.getByRole('slider', { name: 'Summary length' }).getAttribute('aria-valuetext')).toBe('1 sentence');
});

test('counts the sentences that are shown', async ({ page }) => {
  expect(await texts(page, '#length-value')).toEqual(['3 sentences']);
  await write(page, 'The heat pump warms the old house.');
  expect(await texts(page, '#length-value')).toEqual(['1 sentence (3 asked for)']);
});

test('draws the graph of the current text, and lists its words', async ({ page }) => {
  expect(await ink(page)).toBeGreaterThan(2000);
  const before = await picture(page);
  const text = 'Bees make honey in the hive. Bees visit flowers. The flowers need rain and sun.';
  await write(page, text);
  expect(await picture(page)).not.toEqual(before);
  await page.getByText('The graph as a list').press('Enter');
  expect(await page.locator('#graph-list').isVisible()).toBe(true);
  const words = topicGraph(text).vertices.map(({ word }) => word);
  expect((await texts(page, '#graph-list b')).sort()).toEqual(words.sort());
  await write(page, '');
  expect(await ink(page)).toBe(0);
});

test('keeps markup as text', async ({ page }) => {
  const text = 'The <b class="own">bold plan</b> &amp; <img class="own" src="x.png"> failed. <script>throw 1</script>';
  await write(page, text);
  expect(await texts(page, '#marked-text')).toEqual([text]);
  expect((await texts(page, '#summary li')).join(' ')).toContain('<b class="own">');
  expect(await page.locator('.own, main img, main script').count()).toBe(0);
});

test.for([
  [
    'French',
    'fr',
    'ltr',
    'La ville ouvre une ligne de tramway. Cette ligne de tramway reliera la gare au quartier des affaires, et les travaux dureront trois ans.',
  ],
  ['Japanese', 'ja', 'ltr', '東京都は新しい地下鉄の建設を発表した。地下鉄は空港と都心を結ぶ。'],
  ['Arabic', 'ar', 'rtl', ARABIC],
])('detects %s and marks the results as such', async ([name, code, direction, text], { page }) => {
  await write(page, text);
  expect(await page.getByRole('status').textContent()).toBe(`Language: ${name}`);
  expect(await page.locator(`#marked-text:lang(${code}):dir(${direction})`).textContent()).toBe(text);
  expect(await page.locator(`:is(#text, #summary li, .method li):not(:dir(${direction}))`).count()).toBe(0);
  expect(await texts(page, '.method.current li')).toEqual(best(text, 'learned'));
  expect(await texts(page, '.method .error')).toEqual([]);
});
