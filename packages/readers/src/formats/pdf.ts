import { KeygistError } from '@keygist/core';
import { getDocumentProxy } from 'unpdf';
import { articleOf, sameWords, tidy, titleProperty } from '../article.js';
import { MAX_DOCUMENT_BYTES, tooLarge } from '../limits.js';
import type { Article } from '../types.js';
import { commonest, linesOf, type Line, type Run } from './pdf-lines.js';
import { withoutMargins } from './pdf-margins.js';
import { paragraphsOf, type Paragraph } from './pdf-paragraphs.js';
import { checkLegible, UNMAPPED } from './pdf-scans.js';
import { damagedPdf, surveyStreams } from './pdf-streams.js';

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

const LONGEST_TITLE = 300;
/** The sign that leads from a title to a footnote. A single letter keeps its star, as in A*. */
const NOTE_MARK = /(?<=\p{L}{2}[?)]?) ?[*∗⋆†‡§¶]+$/u;

/** Gives PDF.js the character maps without which it drops Chinese, Japanese and Korean text. Few files need one. */
class CharacterMaps {
  async fetch({ filename }: { filename: string }): Promise<Uint8Array> {
    const packed = filename.endsWith('.bcmap') && (await import('./pdf-cmaps.cjs')).default.CMAPS.get(filename);
    if (!packed) throw new Error(`${filename} is not at hand`);
    return Uint8Array.fromBase64(packed);
  }
}

/** Without `useSystemFonts`, unpdf would read fonts one way or another by whether pdfjs-dist is installed. */
const PDF_OPTIONS = {
  verbosity: 0,
  useSystemFonts: true,
  stopAtErrors: true,
  useWorkerFetch: false,
  BinaryDataFactory: CharacterMaps,
};

function refuse(error: Error): never {
  if (error.name === 'PasswordException') {
    throw new KeygistError('LOCKED_PDF', 'the PDF is locked by a password; save a copy without it (qpdf --decrypt)');
  }
  throw damagedPdf('this is not a whole PDF');
}

async function runsOf(pdf: Pdf, number: number): Promise<Run[]> {
  try {
    const page = await pdf.getPage(number);
    const { items } = await page.getTextContent();
    page.cleanup();
    return items.filter((item) => 'str' in item);
  } catch {
    throw damagedPdf(`page ${number} of the PDF is damaged`);
  }
}

async function readPages(pdf: Pdf): Promise<Line[][]> {
  const pages: Line[][] = [];
  let size = 0;
  for (let number = 1; number <= pdf.numPages; number++) {
    const runs = await runsOf(pdf, number);
    for (const { str } of runs) size += str.length;
    if (size > MAX_DOCUMENT_BYTES) throw tooLarge();
    pages.push(linesOf(runs, number));
  }
  return pages;
}

/** The paragraph near the start that the properties name, else the one in the largest type. */
function findHeadline(paragraphs: Paragraph[], stated: string): Paragraph | undefined {
  const opening = paragraphs
    .slice(0, 10)
    .filter(({ text, page }) => page === paragraphs[0].page && text.length <= LONGEST_TITLE && /\p{L}{2}/u.test(text));
  const [largest] = opening.toSorted((a, b) => b.size - a.size);
  const standsOut = largest?.size > commonest(paragraphs, ({ size }) => size) * 1.1;
  // A size that other paragraphs have too is that of section headings.
  const recurs = standsOut && paragraphs.some((other) => other !== largest && other.size >= largest.size);
  const isTitle = standsOut && (!recurs || (!stated && largest === paragraphs[0]));
  return opening.find(({ text }) => sameWords(text, stated)) ?? (isTitle ? largest : undefined);
}

/** The text of a PDF as paragraphs, without running heads or page numbers. */
export async function read(bytes: Uint8Array): Promise<Article> {
  const { hasPictures, picturePages } = surveyStreams(bytes);
  const pdf = await getDocumentProxy(new Uint8Array(bytes), PDF_OPTIONS).catch(refuse);
  try {
    const pages = withoutMargins(await readPages(pdf));
    const unreadPages: number[] = [];
    for (const page of checkLegible(pages, hasPictures)) {
      if (picturePages.has((await pdf.getPage(page)).ref?.num ?? 0)) unreadPages.push(page);
    }
    const paragraphs = paragraphsOf(pages);
    const { Title } = (await pdf.getMetadata()).info as { Title?: unknown };
    const stated = titleProperty(Title);
    const headline = findHeadline(paragraphs, stated);
    const blocks = paragraphs
      .filter((paragraph) => paragraph !== headline)
      .map(({ text }) => tidy(text.replace(UNMAPPED, '')));
    const article = articleOf(blocks.filter(Boolean), headline?.text.replace(NOTE_MARK, '') ?? stated);
    return unreadPages.length > 0 ? { ...article, unreadPages } : article;
  } finally {
    await pdf.loadingTask.destroy();
  }
}
