import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { InputFormat } from '@keygist/readers';
import { strToU8, zipSync } from 'fflate';
import { PDFDocument, StandardFonts } from 'pdf-lib';
import { scratchPath } from './scratch.js';
import { groupsOf, roughSentences } from './texts.js';

type Content = string | Uint8Array;

/** Writes texts in a format, under a name, and gives the path of the file or folder. */
type Writer = (name: string, texts: readonly string[]) => Promise<string>;

const TITLE = 'A report';
const PARAGRAPH_SENTENCES = 3;
const PAGE_LINES = 48;
const MENU = `<ul>${'<li><a href="/section">A section</a></li>'.repeat(40)}</ul>`;

function escapeXml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}

function html(paragraphs: readonly string[]): string {
  const body = paragraphs.map((text) => `<p class="body">${escapeXml(text)}</p>`).join('\n');
  const article = `<article><h1>${TITLE}</h1>${body}</article>`;
  return `<!doctype html><title>${TITLE}</title><nav>${MENU}</nav>${article}<footer>${MENU}</footer>`;
}

function docx(paragraphs: readonly string[]): Uint8Array {
  const body = paragraphs.map((text) => `<w:p><w:r><w:t>${escapeXml(text)}</w:t></w:r></w:p>`).join('');
  const namespace = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main';
  const document = `<w:document xmlns:w="${namespace}"><w:body>${body}</w:body></w:document>`;
  return zipSync({ 'word/document.xml': strToU8(document) });
}

async function pdf(paragraphs: readonly string[]): Promise<Uint8Array> {
  const document = await PDFDocument.create();
  const font = await document.embedFont(StandardFonts.Helvetica);
  // The standard fonts hold few characters beyond ASCII.
  const wrap = (text: string): string[] => text.replace(/[^ -~]/g, '?').match(/\S.{0,90}(?= |$)/g) ?? [];
  const lines = paragraphs.flatMap((text) => [...wrap(text), '']);
  for (const page of groupsOf(lines, PAGE_LINES)) {
    document.addPage().drawText(page.join('\n'), { x: 60, y: 760, size: 10, lineHeight: 14, font });
  }
  return document.save();
}

function delimited(separator: string, texts: readonly string[]): string {
  const rows = texts.map((text, id) => [id, `"${text.replaceAll('"', '""')}"`]);
  return [['id', 'text'], ...rows].map((row) => `${row.join(separator)}\r\n`).join('');
}

function subtitles(paragraphs: readonly string[]): string {
  const lines = paragraphs.flatMap((text) => text.match(/\S.{0,70}(?= |$)/g) ?? []);
  const time = (seconds: number): string => new Date(1000 * seconds).toISOString().slice(11, 23);
  return ['WEBVTT', ...lines.map((line, at) => `${time(at)} --> ${time(at + 1)}\n${escapeXml(line)}`)].join('\n\n');
}

function mail(text: string): string {
  const quotation = 'On 5 Jan 2026 at 09:00, Kit wrote:\n> Is there any news?';
  return `From: jo@example.org\nSubject: ${TITLE}\n\nHi Kit,\n\n${text}\n\nThanks,\nJo\n\n${quotation}\n`;
}

function mailbox(texts: readonly string[]): string {
  const messages = texts.map((text) => mail(text.replace(/^From /gm, '>$&')));
  return messages.map((message) => `From jo@example.org Mon Jan  5 10:00:00 2026\n${message}`).join('\n');
}

function jsonRecords(texts: readonly string[]): string[] {
  return texts.map((text, id) => JSON.stringify({ id, text }));
}

function fileEach(extension: string, render: (paragraphs: string[]) => Content | Promise<Content>): Writer {
  return async (name, texts) => {
    const folder = scratchPath(`${name}-${extension}`);
    mkdirSync(folder);
    for (const [id, text] of texts.entries()) {
      const paragraphs = groupsOf(roughSentences(text), PARAGRAPH_SENTENCES).map((group) => group.join(' '));
      writeFileSync(join(folder, `${id}.${extension}`), await render(paragraphs));
    }
    return folder;
  };
}

function oneFile(extension: string, render: (texts: readonly string[]) => Content): Writer {
  return async (name, texts) => {
    const path = scratchPath(`${name}.${extension}`);
    writeFileSync(path, render(texts));
    return path;
  };
}

export const WRITERS: Record<InputFormat | 'gzipped jsonl', Writer> = {
  text: fileEach('txt', (paragraphs) => paragraphs.join('\n\n')),
  markdown: fileEach('md', (paragraphs) => [`# ${TITLE}`, ...paragraphs].join('\n\n')),
  html: fileEach('html', html),
  pdf: fileEach('pdf', pdf),
  docx: fileEach('docx', docx),
  subtitles: fileEach('vtt', subtitles),
  eml: fileEach('eml', (paragraphs) => mail(paragraphs.join('\n\n'))),
  mbox: oneFile('mbox', mailbox),
  json: oneFile('json', (texts) => `[${jsonRecords(texts).join(',\n')}]`),
  jsonl: oneFile('jsonl', (texts) => jsonRecords(texts).join('\n')),
  'gzipped jsonl': oneFile('jsonl.gz', (texts) => gzipSync(jsonRecords(texts).join('\n'))),
  csv: oneFile('csv', (texts) => delimited(',', texts)),
  tsv: oneFile('tsv', (texts) => delimited('\t', texts)),
};
