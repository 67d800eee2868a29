import { KeygistError } from '@keygist/core';
import type { Line } from './pdf-lines.js';

export const UNMAPPED = /[\p{Cc}\p{Co}\ufffd]/gu;

/** A library's stamp or a scanner's label is no longer than this. */
const LONGEST_STAMP = 200;
/** In square points: most of an A5 page. */
const SMALLEST_PAGE_AREA = 220_000;

function needsOcr(cause: string): KeygistError {
  return new KeygistError('SCANNED_PDF', `${cause}; run it through OCR first (such as ocrmypdf)`);
}

/**
 * Whether drawing commands fill a page with pictures. A picture is drawn on the unit square, so its area is the
 * determinant of the transforms in force. PDF.js would tell as well, but only by unpacking every picture and font.
 */
export function drawsPagePicture(commands: string): boolean {
  if (!/\sDo\b/.test(commands)) return false;
  const saved: number[] = [];
  let scale = 1;
  let covered = 0;
  for (const { 0: operator, index } of commands.matchAll(/(?<![\w/])(?:q|Q|cm|Do)\b/g)) {
    if (operator === 'q') saved.push(scale);
    else if (operator === 'Q') scale = saved.pop() ?? 1;
    else if (operator === 'Do') covered += scale;
    else {
      const [a, b, c, d] = (commands.slice(Math.max(0, index - 150), index).match(/-?[\d.]+/g) ?? [])
        .slice(-6)
        .map(Number);
      scale *= Math.abs(a * d - b * c);
    }
  }
  return covered > SMALLEST_PAGE_AREA;
}

/** The numbers of the pages with no more than a stamp on them. Slides are short too, but each has words of its own. */
function findBarePages(texts: string[]): number[] {
  const short = texts.filter((text) => text.length <= LONGEST_STAMP);
  const wordings = new Set(short.map((text) => text.replace(/\P{L}+/gu, '')).filter(Boolean));
  const areSlides = wordings.size > 2 && wordings.size > short.length / 2;
  return texts.flatMap((text, at) => (text.length <= (areSlides ? 0 : LONGEST_STAMP) ? at + 1 : []));
}

/** Refuses a PDF whose words are pictures, in whole or in good part. Otherwise gives the pages with next to no text. */
export function checkLegible(pages: Line[][], hasPagePictures: boolean): number[] {
  const texts = pages.map((lines) => lines.map(({ text }) => text).join(''));
  const text = texts.join('');
  if (text.replace(UNMAPPED, '').length < text.length * 0.8) {
    throw needsOcr("the PDF's fonts do not say which letters they draw");
  }
  if (!/\p{L}/u.test(text)) throw needsOcr('the PDF holds no text, as with a scan');
  const bare = findBarePages(texts);
  const areMany = bare.length * 2 > pages.length || (bare.length >= 3 && bare.length * 4 >= pages.length);
  if (areMany && hasPagePictures) throw needsOcr('pages of the PDF are pictures with next to no text, as with a scan');
  return bare;
}
