import { tidy } from '../article.js';
import { inReadingOrder } from './pdf-direction.js';

/** A run of text as PDF.js reports it. */
export interface Run {
  str: string;
  transform: number[];
  width: number;
  fontName: string;
}

/** Positions are in points along and across the direction of writing, and `y` grows upwards. */
export interface Line {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
  /** The font of the whole line, or undefined if it mixes several. */
  font: string | undefined;
  page: number;
}

const ACCENTS = new Map(
  [...'´`¨ˆ˜ˇ¸˘˚˙¯'].map((accent, index) => [
    accent,
    '\u0301\u0300\u0308\u0302\u0303\u030c\u0327\u0306\u030a\u0307\u0304'[index],
  ]),
);

/** TeX's bitmap fonts name no letters, so those outside ASCII come as their codes in its Cork encoding. */
const CORK = new Map(
  Object.entries({ 16: '“', 17: '”', 21: '–', 22: '—', 27: 'ff', 28: 'fi', 29: 'fl', 30: 'ffi', 31: 'ffl' }),
);
// eslint-disable-next-line no-control-regex
const CODE_IN_WORD = /(?<=[\w.,])[\x10-\x1f]|[\x10-\x1f](?=\w)/g;

function spelled(run: string): string {
  return run.replace(CODE_IN_WORD, (code) => CORK.get(String(code.charCodeAt(0))) ?? code);
}

/** TeX draws an accent and then its letter in the same spot. */
function appendOverlapping(text: string, addition: string): string {
  const mark = ACCENTS.get(text.slice(-1));
  if (!mark) return text + addition;
  return text.slice(0, -1) + (addition[0].replace('ı', 'i') + mark).normalize() + addition.slice(1);
}

function place({ str, transform: [a, b, c, d, e, f], width, fontName }: Run, page: number): Line & { angle: number } {
  const angle = Math.atan2(b, a);
  const left = e * Math.cos(angle) + f * Math.sin(angle);
  const y = f * Math.cos(angle) - e * Math.sin(angle);
  return { text: spelled(str), left, right: left + width, y, size: Math.hypot(c, d), font: fontName, page, angle };
}

/** Some programs make bold type or a shadow by drawing the same text twice. */
function isRedrawn(run: Line, previous: Line | undefined): boolean {
  if (previous?.text !== run.text) return false;
  return Math.hypot(run.left - previous.left, run.y - previous.y) < run.size * 0.15;
}

function sharesRow(a: Line, b: Line): boolean {
  return Math.abs(a.y - b.y) <= Math.max(a.size, b.size) * 0.6;
}

/** The value that most of the text has. */
export function commonest<Item extends { text: string }>(items: Item[], valueOf: (item: Item) => number): number {
  const counts = new Map<number, number>();
  let best = 0;
  for (const item of items) {
    const value = valueOf(item);
    const count = (counts.get(value) ?? 0) + item.text.length;
    counts.set(value, count);
    if (count > (counts.get(best) ?? 0)) best = value;
  }
  return best;
}

/** Joins a page's runs into lines, in the order in which they are drawn. Stamps and watermarks at an angle go. */
export function linesOf(runs: Run[], page: number): Line[] {
  const placed = runs.filter(({ str }) => str !== '').map((run) => place(run, page));
  const direction = commonest(placed, ({ angle }) => Math.round(angle * 5));
  const lines: Line[] = [];
  let spaced = false;
  const upright = placed.filter(
    (run, index) => Math.round(run.angle * 5) === direction && !isRedrawn(run, placed[index - 1]),
  );
  for (const run of inReadingOrder(upright, sharesRow)) {
    const line = lines.at(-1);
    if (run.text.trim() === '') spaced = true;
    else if (!line || !sharesRow(run, line)) lines.push(run);
    else {
      const gap = (run.left - line.right) / run.size;
      const isNoteMark =
        run.size < line.size * 0.85 && run.y > line.y + line.size * 0.2 && /^[\d,*∗⋆†‡§¶]+$/.test(run.text);
      if (isNoteMark) line.text += /\p{L}{3}\p{P}?$|,$/u.test(line.text.slice(-4)) ? '' : run.text;
      else if (spaced || gap > 0.15) line.text += ` ${run.text}`;
      else line.text = gap < -0.2 ? appendOverlapping(line.text, run.text) : line.text + run.text;
      if (run.right - run.left > line.right - line.left) Object.assign(line, { size: run.size, y: run.y });
      if (run.font !== line.font) line.font = undefined;
      line.left = Math.min(line.left, run.left);
      line.right = run.right;
    }
    spaced &&= run.text.trim() === '';
  }
  return lines.map((line) => ({ ...line, text: tidy(line.text) }));
}
