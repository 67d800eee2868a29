import { matchEnd } from '../characters.js';
import type { Outline } from './outline.js';

const CLOCK = String.raw`\d{1,2}:(?:\d\d?:\d\d?|\d\d)(?:[.,]\d{1,7})?(?:\s?[AaPp][Mm]|Z|\+\d\d:\d\d)?`;
const DATE = String.raw`\d{1,4}[-./]\d\d?[-./]\d{1,4}(?:,? |T)`;
const TIME = String.raw`(?:${DATE})?${CLOCK}(?: --> ${CLOCK})?`;
/** The source of a pattern for a time stamp, with any date and brackets. */
export const STAMP = String.raw`[[(]?${TIME}[\])]?`;

/** A time that can be nothing but a stamp: a subtitle's, or one in brackets, with seconds, or alone on its line. */
const LONE_STAMP = new RegExp(
  String.raw`(?:\d+\s+)?${CLOCK} --> .*|[[(]${TIME}[\])]|\d\d?:\d\d:\d\d\S*|${CLOCK}(?=[ \t]*$)`,
  'my',
);
/** In a chat's log, a line with a date and no speaker is the program's own, and so is one with IRC's signs. */
export const LOGGED_EVENT = new RegExp(String.raw`\u200e?\[?${DATE}${CLOCK}|${STAMP} +(?:\*+|-!-) `, 'y');
const REPOST = /RT @\w+:?/y;

const LEAST_STAMPS = 3;

/** Sets aside the time stamps that open lines, and the mark of a repost. */
export function findStamps(outline: Outline): void {
  const { text, starts } = outline;
  const stamps: [start: number, end: number][] = [];
  let found = 0;
  for (const start of starts) {
    if (!'0123456789[(R'.includes(text[start])) continue;
    const end = matchEnd(text[start] === 'R' ? REPOST : LONE_STAMP, text, start);
    if (end === start) continue;
    if (text[start] === 'R') {
      outline.setAside(start, end);
      continue;
    }
    stamps.push([start, end]);
    if (++found >= LEAST_STAMPS) for (const stamp of stamps.splice(0)) outline.setAside(...stamp);
  }
}
