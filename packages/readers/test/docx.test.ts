import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { MAX_DOCUMENT_BYTES } from '../src/index.js';
import { articleIn } from './fixtures.js';

function docx(body: string, parts: Record<string, string> = {}) {
  const all = { 'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>`, ...parts };
  return zipSync(Object.fromEntries(Object.entries(all).map(([name, xml]) => [name, strToU8(xml)])), { level: 1 });
}

const run = (text: string) => `<w:r><w:t>${text}</w:t></w:r>`;
const paragraph = (runs: string, style = 'Normal') => `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr>${runs}</w:p>`;

it('joins runs, and takes the title by the name of its style', async () => {
  const body =
    paragraph(run('Gezeiten'), 'Titel') + paragraph(`${run('Eb')}${run('be')}<w:r><w:tab/></w:r>${run('&amp; Flut')}`);
  const styles = '<w:style w:styleId="Titel"><w:name w:val="Title"/></w:style>';
  expect(await articleIn('a.docx', docx(body, { 'word/styles.xml': styles }))).toEqual({
    title: 'Gezeiten',
    text: 'Ebbe & Flut',
  });
});

it('falls back on the title in the properties', async () => {
  const file = docx(paragraph(run('Text')), {
    'docProps/core.xml': '<dc:title>Tides</dc:title><dc:creator>A</dc:creator>',
  });
  expect(await articleIn('a.docx', file)).toEqual({ title: 'Tides', text: 'Text' });
});

it('leaves out what a reader of the page does not see, and the table of contents', async () => {
  const unseen = [
    `<w:del>${run('deleted')}</w:del><w:moveFrom>${run('moved')}</w:moveFrom><mc:Fallback>${run('copy')}</mc:Fallback>`,
    '<w:r><w:instrText>PAGEREF</w:instrText></w:r><w:r><w:rPr><w:vanish/></w:rPr><w:t>hidden</w:t></w:r>',
  ].join('');
  const body = paragraph(run('Contents'), 'TOC1') + paragraph(`${unseen}<w:ins>${run('Kept')}</w:ins>`);
  expect((await articleIn('a.docx', docx(body))).text).toBe('Kept');
});

it('refuses other zip files and cut ones', async () => {
  await expect(articleIn('a.xlsx', zipSync({ 'xl/workbook.xml': strToU8('') }))).rejects.toThrow(
    /UNSUPPORTED_FORMAT.*CSV/,
  );
  await expect(articleIn('a.docx', docx('').subarray(0, 50))).rejects.toThrow('DAMAGED_FILE');
});

it('refuses text past the limit', { timeout: 60_000 }, async () => {
  const file = docx(paragraph(run('a'.repeat(MAX_DOCUMENT_BYTES + 1))));
  await expect(articleIn('a.docx', file)).rejects.toThrow('INPUT_TOO_LARGE');
});

it.each(['x:', ''])('reads a file whose tags have the prefix %j', async (prefix) => {
  const namespace = `xmlns${prefix && ':x'}="http://schemas.openxmlformats.org/wordprocessingml/2006/main"`;
  const xml = `<w:document ${namespace}>${paragraph(run('Tides'), 'Title')}${paragraph(run('Text'))}</w:document>`;
  const file = docx('', { 'word/document.xml': xml.replaceAll('w:', prefix) });
  expect(await articleIn('a.docx', file)).toEqual({ title: 'Tides', text: 'Text' });
});

it('joins paragraphs whose break is deleted', async () => {
  const body = `<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>${run('Tides ')}</w:p>${paragraph(run('turn.'))}`;
  expect((await articleIn('a.docx', docx(body))).text).toBe('Tides turn.');
});

it('refuses a file without text', async () => {
  await expect(articleIn('a.docx', docx(paragraph('<w:drawing/>')))).rejects.toThrow('NO_TEXT');
});
