import { commonest, type Line } from './pdf-lines.js';

export interface Paragraph {
  text: string;
  size: number;
  page: number;
}

const LIST_ITEM = /^(?:[•◦▪■●‣\uf0a7\uf0b7]|[-*–] |\[\d+\] )/;
const NUMBERED = /^\(?(?:\d{1,2}|[a-z])[.)] /;
const SENTENCE_END = /[.!?:。！？]["'”’)\]]*$/;
const BROKEN_WORD = /(?<![\p{L}‐-])([\p{L}‐-]*\p{L})[-‐\u00ad]\n(\p{L}+)/gu;
const UNSPACED_BREAK = /(?<=[\u0e00-\u0e7f\u3000-\u9fff\uff00-\uffef])\n(?=[\u0e00-\u0e7f\u3000-\u9fff\uff00-\uffef])/g;

/** The usual distance between two lines of a paragraph, as a multiple of their size. */
function usualLeading(pages: Line[][]): number {
  const pairs = pages.flatMap((lines) =>
    lines.slice(1).map((line, index) => ({ text: lines[index].text, leading: (lines[index].y - line.y) / line.size })),
  );
  const running = pairs.filter(({ text, leading }) => leading > 0.8 && leading < 3 && !SENTENCE_END.test(text));
  return commonest(running, ({ leading }) => Math.round(leading * 20) / 20) || 1.2;
}

function differInSize(a: number, b: number): boolean {
  return Math.abs(a - b) > Math.max(a, b) * 0.08;
}

/** Whether the next line's first word would have fitted on this one, within the column's right edge. */
function endsEarly(line: Line, next: Line, edge: number): boolean {
  const letterWidth = (next.right - next.left) / next.text.length;
  return edge - line.right > (next.text.split(' ', 1)[0].length + 3) * letterWidth * 1.2;
}

function startsParagraph(lines: Line[], index: number, leading: number, bodySize: number): boolean {
  const [previous, line] = [lines[index - 1], lines[index]];
  if (differInSize(previous.size, line.size) || LIST_ITEM.test(line.text)) return true;
  const drop = (previous.y - line.y) / line.size;
  const ended = SENTENCE_END.test(previous.text);
  const continues = !ended && /^\p{Ll}/u.test(line.text);
  const samePage = previous.page === line.page;
  if (samePage && drop > leading * 1.25) return !continues || drop > leading * 3 || NUMBERED.test(line.text);
  if (continues || (line.size > bodySize * 1.15 && samePage && drop > 0)) return false;
  const column = lines
    .slice(Math.max(0, index - 4), index + 3)
    .filter(({ left, page }) => page === previous.page && Math.abs(left - previous.left) < line.size * 4);
  if (endsEarly(previous, line, Math.max(...column.map(({ right }) => right)))) return true;
  if (!ended) return false;
  const next = lines.at(index + 1);
  const indented = next !== undefined && line.left > next.left + line.size / 2 && line.left < next.left + line.size * 5;
  const changesFont = previous.font !== undefined && line.font !== undefined && previous.font !== line.font;
  return indented || changesFont || NUMBERED.test(line.text);
}

/**
 * Joins lines. A hyphen at a line's end goes, unless the word has another, goes on
 * with a capital, or is written with that hyphen elsewhere in the document.
 */
function joinLines(text: string, compounds: Set<string>): string {
  return text
    .replace(BROKEN_WORD, (_, start: string, rest: string) => {
      const isCompound =
        /[-‐]/.test(start) ||
        /^\p{Lu}/u.test(rest) !== /\p{Lu}$/u.test(start) ||
        compounds.has(`${start}-${rest}`.toLowerCase());
      return isCompound ? `${start}-${rest}` : start + rest;
    })
    .replace(UNSPACED_BREAK, '')
    .replace(/(?<=\S-)\n/g, '')
    .replaceAll('\n', ' ');
}

/** Gathers lines into paragraphs and headings, across columns and pages. */
export function paragraphsOf(pages: Line[][]): Paragraph[] {
  const lines = pages.flat();
  const leading = usualLeading(pages);
  const bodySize = commonest(lines, ({ size }) => size);
  const paragraphs: Paragraph[] = [];
  const compounds = new Set<string>();
  lines.forEach(({ text, size, page }, index) => {
    if (index === 0 || startsParagraph(lines, index, leading, bodySize)) paragraphs.push({ text, size, page });
    else paragraphs[paragraphs.length - 1].text += `\n${text}`;
    if (!text.includes('-')) return;
    for (const [compound] of text.matchAll(/(?<!\p{L})\p{L}+-\p{L}+/gu)) compounds.add(compound.toLowerCase());
  });
  return paragraphs.map((paragraph) => ({ ...paragraph, text: joinLines(paragraph.text, compounds) }));
}
