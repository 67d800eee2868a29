import { keywords, summarize, topics } from '@keygist/all';
import { type InputDocument, parseDocument, parseDocuments } from '@keygist/readers/portable';
import { PDFDocument, PDFName, PDFString } from 'pdf-lib';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { drop, sample, settled, shownOn, test, texts, write } from './browser.js';
import { file, sampleFile } from './files.js';

const TEXT = 'The café roasts green coffee.\nIts green coffee comes from Peru.';
const alertOf = (page: Page) => expect.poll(() => page.getByRole('alert').textContent(), { timeout: 30_000 });

test('reads each format and encoding as the library does', async ({ page }) => {
  const samples = ['article.html', 'article.md', 'article.pdf', 'article.docx', 'meeting.vtt', 'message.eml'];
  for (const upload of [
    ...samples.map((name) => sampleFile(`formats/${name}`)),
    file('windows.txt', `\ufeff${TEXT.replace('\n', '\r\n')}`),
    file('wide.txt', Buffer.from(`\ufeff${TEXT}`, 'utf16le')),
  ]) {
    await drop(page, upload);
    const document = await parseDocument(upload.buffer, { name: upload.name });
    const spoken = summarize(document).map(({ speaker, text }) => (speaker ? `${speaker}: ${text}` : text));
    expect(await texts(page, '#marked-title, #marked-text')).toEqual([document.title ?? '', document.text]);
    expect(await texts(page, '#keyphrases bdi')).toEqual(keywords(document, { top: 10 }).map(({ text }) => text));
    expect(await texts(page, '#summary li')).toEqual(spoken);
  }
});

test('reads a Japanese PDF whose font needs a character map', async ({ page }) => {
  const pdf = await PDFDocument.create();
  const CIDSystemInfo = { Registry: PDFString.of('Adobe'), Ordering: PDFString.of('Japan1'), Supplement: 2 };
  const face = { Type: 'Font', BaseFont: 'Ryumin' };
  const FontDescriptor = { FontName: 'Ryumin', Flags: 6 };
  const DescendantFonts = [{ ...face, Subtype: 'CIDFontType0', CIDSystemInfo, FontDescriptor }];
  const font = pdf.context.obj({ ...face, Subtype: 'Type0', Encoding: '90ms-RKSJ-H', DescendantFonts });
  const { node } = pdf.addPage();
  node.setFontDictionary(PDFName.of('F'), pdf.context.register(font));
  node.addContentStream(pdf.context.register(pdf.context.stream('BT /F 10 Tf 50 700 Td <92AA97AC> Tj ET')));
  await drop(page, file('tide.pdf', await pdf.save()));
  expect(await texts(page, '#message, #marked-text')).toEqual(['', '潮流']);
});

test('loads a format, a language and its tagger only when they are needed', async ({ site, tab }) => {
  const loaded: string[] = [];
  tab.context().on('request', (request) => loaded.push(/parts\/(?!chunk)(.*)-\w+\.js/.exec(request.url())?.[1] ?? ''));
  const heavy = () => loaded.filter((part) => /^(html|pdf.*|markdown|docx|\w\w(\.generated)?)$/.test(part));
  await tab.goto(site.url);
  await settled(tab);
  expect(heavy()).toEqual([]);
  await drop(tab, sampleFile('formats/article.md'));
  await write(tab, 'La ville ouvre une ligne de tramway, et les travaux de la gare dureront trois ans.');
  expect(heavy()).toEqual(expect.arrayContaining(['markdown', 'fr', 'fr.generated']));
  expect(heavy().filter((part) => /pdf|docx|^de/.test(part))).toEqual([]);
});

test('opens a file by keyboard', async ({ page }) => {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Open files' }).press('Enter');
  await (await chooser).setFiles({ ...file('notes.txt', TEXT), mimeType: 'text/plain' });
  await shownOn(page).toBe(TEXT);
});

test('shows the topics of a CSV file, and of several files despite a bad one', async ({ page }) => {
  const articles = ['article.txt', 'formats/article.md', 'formats/article.html'].map(sampleFile);
  for (const uploads of [[sampleFile('reviews.csv')], [...articles, file('old.rtf', '{\\rtf1 Rain}')]]) {
    await drop(page, ...uploads);
    const entries = await Promise.all(uploads.map(({ name, buffer }) => parseDocuments(buffer, { name })));
    const [found] = topics(entries.flat().filter((entry): entry is InputDocument => 'text' in entry));
    expect(found.topics.length).toBeGreaterThan(0);
    expect(await texts(page, '#topics b:visible')).toEqual(found.topics.map(({ text }) => text));
    expect(await texts(page, '#topics .meter')).toEqual(
      found.topics.map((one) => `${one.documents} of ${found.documents}`),
    );
  }
  await alertOf(page).toContain('old.rtf');
  await page.getByRole('button', { name: 'Write a text instead' }).click();
  await page.keyboard.insertText(TEXT);
  await shownOn(page).toBe(TEXT);
});

test('asks which column holds the text', async ({ page }) => {
  await drop(page, file('notes.csv', 'id,body\n1,The heat pump is loud.\n2,A heat pump saves money.\n'));
  await alertOf(page).toContain('found "id", "body"');
  await page.getByLabel('Column with the text').fill('body');
  await page.keyboard.press('Enter');
  await settled(page);
  expect(await texts(page, '#topics b')).toContain('heat pump');
  expect(await texts(page, '#command')).toEqual(['keygist topics notes.csv --text-field=body']);
});

test('refuses what it cannot read, keeps the text, and then carries on', async ({ page }) => {
  for (const [content, message] of [
    [Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1'), /notes.txt: .*binary/],
    ['{\\rtf1{\\colortbl;} Rain}', /notes.txt: this is an RTF file/],
    [Buffer.from(TEXT, 'latin1'), /notes.txt: .*UTF-8/],
    ['a '.repeat(250_001), /limit of 500,000 characters/],
  ] as const) {
    await drop(page, file('notes.txt', content));
    await alertOf(page).toMatch(message);
    expect(await page.getByLabel('Your text').inputValue()).toBe(sample);
  }
  await drop(page, file('notes.txt', TEXT));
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
