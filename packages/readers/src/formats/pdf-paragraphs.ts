import { commonest, type Line } from './pdf-lines.js';
import { unwrapped } from './pdf-words.js';

export interface Paragraph {
  text: string;
  size: number;
  page: number;
}

const BULLET = /^[•◦▪■●‣▶►➢➤❖\uf0a7\uf0b7] ?/;
const LIST_ITEM = new RegExp(String.raw`${BULLET.source}|^([-*–]|\[\d+\]) \P{Ll}`, 'u');
const NUMBERED = /^\(?(?:\d{1,2}|[a-z])[.)] /;
const SENTENCE_END = /[.!?:。！？؟]["'”’)\]]*$/;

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

/** Whether the line before this one had no room for another word within its column's right edge. */
function fillsColumn(lines: Line[], index: number): boolean {
  const [line, next] = [lines[index - 1], lines[index]];
  const column = lines
    .slice(Math.max(0, index - 8), index + 3)
    .filter(({ left, page }) => page === line.page && Math.abs(left - line.left) < line.size * 4);
  const edge = Math.max(line.right, ...column.map(({ right }) => right));
  const letterWidth = (next.right - next.left) / next.text.length;
  return edge - line.right <= (next.text.split(' ', 1)[0].length + 3) * letterWidth * 1.2;
}

/** A short line in a font of its own, before a new sentence. */
function isHeading(lines: Line[], index: number): boolean {
  const [previous, { font, text }, next] = lines.slice(index - 1, index + 2);
  const ownFont = font !== undefined && font !== previous.font && next.font !== undefined && font !== next.font;
  return ownFont && !SENTENCE_END.test(text) && /^\p{Lu}/u.test(next.text) && !fillsColumn(lines, index + 1);
}

function startsParagraph(lines: Line[], index: number, leading: number, bodySize: number): boolean {
  const [previous, line] = [lines[index - 1], lines[index]];
  if (/\p{Ll}-$/u.test(previous.text) && /^\p{Ll}/u.test(line.text) && previous.page === line.page) return false;
  if (differInSize(previous.size, line.size) || LIST_ITEM.test(line.text)) return true;
  const drop = (previous.y - line.y) / line.size;
  const ended = SENTENCE_END.test(previous.text);
  const continues = (!ended && /^\p{Ll}/u.test(line.text)) || /\p{L}-$/u.test(previous.text);
  const samePage = previous.page === line.page;
  if (samePage && drop > leading * 1.25) return !(continues && fillsColumn(lines, index));
  if (continues || (line.size > bodySize * 1.15 && samePage && drop > 0)) return false;
  if (!fillsColumn(lines, index)) return true;
  const next = lines.at(index + 1);
  if (!ended) return next !== undefined && isHeading(lines, index);
  const indented = next !== undefined && line.left > next.left + line.size / 2 && line.left < next.left + line.size * 5;
  const changesFont = previous.font !== undefined && line.font !== undefined && previous.font !== line.font;
  return indented || changesFont || NUMBERED.test(line.text);
}

/** Gathers lines into paragraphs and headings, across columns and pages. */
export function paragraphsOf(pages: Line[][]): Paragraph[] {
  const lines = pages.flat();
  const leading = usualLeading(pages);
  const bodySize = commonest(lines, ({ size }) => size);
  const paragraphs: Paragraph[] = [];
  let current: Paragraph | undefined;
  // A sentence that footnotes or a caption in smaller type have interrupted goes on after them.
  let unfinished: Paragraph | undefined;
  lines.forEach(({ text, size, page }, index) => {
    const resumes = current !== unfinished && !differInSize(size, bodySize) && /^\p{Ll}/u.test(text);
    if (resumes && unfinished) current = unfinished;
    else if (current && startsParagraph(lines, index, leading, bodySize)) current = undefined;
    if (current) current.text += `\n${text}`;
    else paragraphs.push((current = { text, size, page }));
    if (!differInSize(size, bodySize)) unfinished = SENTENCE_END.test(text) ? undefined : current;
    else if (size > bodySize) unfinished = undefined;
  });
  const texts = unwrapped(paragraphs.map(({ text }) => text.replace(BULLET, '')));
  return paragraphs.map((paragraph, index) => ({ ...paragraph, text: texts[index] }));
}
