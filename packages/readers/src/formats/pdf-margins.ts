import { commonest, type Line } from './pdf-lines.js';

/** How many rows at the top and at the foot of a page can be running heads. */
const MARGIN_ROWS = 3;
/** A page's only line is a stamp if it stands this low, as on a scan. */
const FOOT_POINTS = 72;
const ROMAN = '(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3})';
const PAGE_NUMBER = new RegExp(
  `^[-–—[( ]*(?:page |p\\. ?)?(?:\\d{1,4}|${ROMAN})(?: ?(?:/|of) ?\\d+)?[-–—\\]) ]*$`,
  'i',
);

const LEADER = /(?:\. ?){6}(?:\d+|[ivx]+)$/;

interface Margin {
  line: Line;
  /** What it would share with its like on other pages. */
  marks: string[];
}

/** The lines at one end of a page that a gap sets apart from the body. */
function setApart(inwards: Line[], bodySize: number): Line[] {
  if (inwards.length === 1) return inwards.filter(({ y }) => y < FOOT_POINTS);
  let rows = 0;
  let count = 0;
  for (let index = 1; index <= inwards.length / 2 && rows < MARGIN_ROWS; index++) {
    const gap = Math.abs(inwards[index].y - inwards[index - 1].y);
    if (gap > bodySize / 2) rows++;
    if (gap > bodySize * 1.6) count = index;
  }
  return inwards.slice(0, count);
}

function wordsOf({ text }: Line): string {
  return text.replace(/\P{L}+/gu, '').toLowerCase() || text;
}

/** The same words at the same height, or a number at one end that keeps step with the pages. */
function marksOf({ text, y, size, page }: Line): string[] {
  const height = `${Math.round(y / 4)} ${Math.round(size)}`;
  const numbers = (text.match(/^\d+\b|\b\d+$/g) ?? []).map((number) => `${height} +${Number(number) - page}`);
  return [...new Set([`${height} ${text.replace(/\d+/g, '#')}`, ...numbers])];
}

/** Drops page numbers, the heads and feet that recur or repeat the title, and the lines of a table of contents. */
export function withoutMargins(pages: Line[][]): Line[][] {
  const bodySize = commonest(pages.flat(), ({ size }) => size);
  const dropped = new Set<Line>();
  const margins: Margin[] = [];
  for (const lines of pages) {
    const downwards = lines.toSorted((a, b) => b.y - a.y);
    for (const inwards of [downwards, downwards.toReversed()]) {
      if (PAGE_NUMBER.test(inwards.at(0)?.text ?? '')) dropped.add(inwards[0]);
      // Large type is a heading, even where every page starts with one.
      const small = setApart(inwards, bodySize).filter(({ size }) => size <= bodySize * 1.15);
      margins.push(...small.map((line) => ({ line, marks: marksOf(line) })));
    }
  }
  const holders = new Map<string, Set<Line>>();
  for (const { line, marks } of margins) {
    for (const mark of marks) holders.getOrInsert(mark, new Set()).add(line);
  }
  const opening = new Set(pages.at(0)?.slice(0, MARGIN_ROWS).map(wordsOf));
  const often = pages.length > 6 ? 3 : 2;
  for (const { line, marks } of margins) {
    if (marks.some((mark) => (holders.get(mark)?.size ?? 0) >= often)) dropped.add(line);
    if (line.page > 1 && opening.has(wordsOf(line))) dropped.add(line);
  }
  return pages.map((lines) => lines.filter((line) => !dropped.has(line) && !LEADER.test(line.text)));
}
