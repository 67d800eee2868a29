import { isKeygistError, KeygistError } from '@keygist/core';
import { getDocumentProxy } from 'unpdf';
import { articleOf, sameWords, tidy, titleProperty } from '../article.js';
import { MAX_DOCUMENT_BYTES, tooLarge } from '../limits.js';
import type { Article } from '../types.js';
import { commonest, linesOf, type Line } from './pdf-lines.js';
import { withoutMargins } from './pdf-margins.js';
import { paragraphsOf, type Paragraph } from './pdf-paragraphs.js';
import { checkUnpackedSize } from './pdf-size.js';

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

const UNMAPPED = /[\p{Cc}\p{Co}\ufffd]/gu;
const LONGEST_TITLE = 300;

function refuse(error: Error): never {
  if (isKeygistError(error)) throw error;
  if (error.name === 'PasswordException') {
    throw new KeygistError('LOCKED_PDF', 'the PDF is locked by a password; save a copy without it (qpdf --decrypt)');
  }
  throw new KeygistError('DAMAGED_FILE', 'this is not a whole PDF; download or export it again');
}

async function readPages(pdf: Pdf): Promise<Line[][]> {
  const pages: Line[][] = [];
  let size = 0;
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const runs = (await page.getTextContent()).items.filter((item) => 'str' in item);
    page.cleanup();
    for (const { str } of runs) size += str.length;
    if (size > MAX_DOCUMENT_BYTES) throw tooLarge();
    pages.push(linesOf(runs, number));
  }
  return pages;
}

function checkLegible(paragraphs: Paragraph[]): void {
  const text = paragraphs.map((paragraph) => paragraph.text).join('');
  const remedy = 'run it through OCR first (such as ocrmypdf)';
  if (text.replace(UNMAPPED, '').length < text.length * 0.8) {
    throw new KeygistError('SCANNED_PDF', `the PDF's fonts do not say which letters they draw; ${remedy}`);
  }
  if (!/\p{L}/u.test(text)) throw new KeygistError('SCANNED_PDF', `the PDF holds no text, as with a scan; ${remedy}`);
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
  checkUnpackedSize(bytes);
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 }).catch(refuse);
  try {
    const paragraphs = paragraphsOf(withoutMargins(await readPages(pdf).catch(refuse)));
    checkLegible(paragraphs);
    const { Title } = (await pdf.getMetadata()).info as { Title?: unknown };
    const stated = titleProperty(Title);
    const headline = findHeadline(paragraphs, stated);
    const blocks = paragraphs
      .filter((paragraph) => paragraph !== headline)
      .map(({ text }) => tidy(text.replace(UNMAPPED, '')));
    return articleOf(blocks.filter(Boolean), headline?.text ?? stated);
  } finally {
    await pdf.destroy();
  }
}
