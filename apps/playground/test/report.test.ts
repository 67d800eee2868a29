import { pathToFileURL } from 'node:url';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { ARABIC, sample, test, texts, violationsOn } from './browser.js';
import { file, manyDocuments, report, sampleFile, type Upload } from './files.js';

const open = (tab: Page, command: string, ...files: Upload[]) =>
  tab.goto(`${pathToFileURL(report(command, ...files))}`);

/** Whether it is on the screen with nothing over it. */
const inSight = (locator: Locator) =>
  expect.poll(
    () =>
      locator.evaluate((element) => {
        const [{ x, y, width, height }] = element.getClientRects();
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      }),
    { timeout: 10_000 },
  );

/** The words whose colour changes when the reader points at the keyword. */
async function litBy(tab: Page, keyword: Locator) {
  const colours = () =>
    tab.locator('mark').evaluateAll((marks) => marks.map((mark) => getComputedStyle(mark).backgroundColor));
  await tab.mouse.move(0, 0);
  const before = await colours();
  await keyword.hover();
  const after = await colours();
  return (await texts(tab, 'mark')).filter((_, at) => after[at] !== before[at]).join('');
}

test('opens 1,000 documents with their topics and an index that leads to each and back', async ({ tab }) => {
  await open(tab, 'keywords --jobs 2', manyDocuments(1000));
  await inSight(tab.locator('.topics b', { hasText: 'night train' }).first()).toBe(true);
  expect(await tab.locator('.index li').count()).toBe(1000);
  for (const place of [997, 420]) {
    const row = tab.locator('.index li').nth(place);
    expect(await row.textContent()).toMatch(place % 4 ? 'night train' : 'river ferry');
    await row.locator('a').click();
    const article = tab.locator('article').nth(place);
    expect(await article.locator('h2').textContent()).toBe(`note ${place + 1}`);
    await inSight(article.locator('h2')).toBe(true);
    await article.locator('.keywords a').first().click();
    await inSight(article.locator('mark:has(:target)')).toBe(true);
    await article.locator('header a', { hasText: 'Index' }).click();
    await inSight(row).toBe(true);
  }
});

test("steps through a keyword's places by pointer and by key, with the name in view", async ({ tab }) => {
  await open(tab, 'keywords', file('long.txt', sample.repeat(8)));
  const keyword = tab.locator('.keywords a').first();
  const count = parseInt((await keyword.locator('.figure').first().textContent())!);
  await keyword.click();
  for (let place = 1; place <= count; place++) {
    expect(await tab.locator(':target').getAttribute('aria-label')).toMatch(`${place} of ${count}`);
    await inSight(tab.locator('mark:has(:target)')).toBe(true);
    await inSight(tab.locator('h2')).toBe(true);
    await (place % 2 ? tab.mouse.click(680, 860) : tab.keyboard.press('Enter'));
  }
  expect(count).toBeGreaterThanOrEqual(8);
  expect(await tab.locator(':target').getAttribute('aria-label')).toMatch(`1 of ${count}`);
});

test('lights the whole of any keyword, overlapped or far down the list', async ({ tab }) => {
  await open(tab, 'keywords --method yake --top 70', sampleFile('article.txt'));
  expect(await tab.locator('mark[class*=" "]').count()).toBeGreaterThan(0);
  const overlapped = await tab.locator('mark[class*=" "]').first().getAttribute('class');
  for (const rank of [...overlapped!.split(' '), 'k69']) {
    const keyword = tab.locator(`.keywords .${rank}`);
    const [phrase] = await texts(tab, `.keywords .${rank} bdi`);
    expect((await litBy(tab, keyword)).toLowerCase()).toContain(phrase.toLowerCase());
  }
});

test("puts the summary and the keywords before the text on a phone, and leads to a sentence's place", async ({
  tab,
}) => {
  await tab.setViewportSize({ width: 320, height: 740 });
  await open(tab, 'summarize', sampleFile('formats/meeting.vtt'));
  const tops = await tab
    .locator('.sentences, .keywords, .text')
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().top));
  expect(tops).toEqual(tops.toSorted((one, other) => one - other));
  expect(await tab.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  const last = tab.locator('.sentences a').last();
  expect(await last.locator('b').textContent()).toMatch(/\w:$/);
  await last.click();
  await inSight(tab.locator('.summary').last()).toBe(true);
});

test('takes the direction from the language, keeps markup as text, and makes no request', async ({ tab }) => {
  const markup = 'The <b class="own">bold plan</b> &amp; <img src="x.png"> failed. <script>throw 1</script>';
  const requests: string[] = [];
  tab.on('request', (request) => requests.push(request.url()));
  await open(tab, 'keywords', file('a.txt', ARABIC), file('b.txt', markup));
  expect(await texts(tab, '.text:dir(rtl)')).toEqual([ARABIC]);
  expect(await texts(tab, '.text:dir(ltr)')).toEqual([markup]);
  expect(await tab.locator('#d1 .sentences p:dir(ltr), .own, img, script').count()).toBe(0);
  expect(requests).toEqual([tab.url()]);
  await open(tab, 'summarize --together', file('a.txt', ARABIC));
  expect(await tab.locator('.sentences p:lang(ar):dir(rtl)').count()).toBeGreaterThan(0);
});

test.for([
  ['keywords', 'formats/records.csv', '.keywords a'],
  ['topics --group-by stars', 'reviews.csv', 'h2 a'],
  ['summarize --group-by stars', 'reviews.csv', '.sentences a'],
])("passes axe-core's rules in both themes: %s", async ([command, path, link], { tab }) => {
  await open(tab, command, sampleFile(path));
  for (const [colorScheme, width] of [
    ['light', 1360],
    ['dark', 390],
  ] as const) {
    await tab.setViewportSize({ width, height: 740 });
    await tab.emulateMedia({ colorScheme });
    await tab.locator(link).first().click();
    expect(await tab.locator(':target').count()).toBe(1);
    expect((await tab.locator('h2').first().boundingBox())!.height).toBeLessThanOrEqual(44);
    expect(await violationsOn(tab)).toEqual([]);
  }
});
