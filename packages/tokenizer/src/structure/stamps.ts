import { matchEnd } from '../characters.js';
import type { Outline } from './outline.js';

const HALF_OF_DAY = String.raw`\s?[AaPp](?:[Mm]|\.\s?m\.)`;
const CLOCK = String.raw`\d{1,2}:(?:\d\d?:\d\d?|\d\d)(?:[.,]\d{1,7})?(?:${HALF_OF_DAY}|Z|\+\d\d:\d\d)?`;
const DATE = String.raw`\d{1,4}[-./]\d\d?[-./]\d{1,4}`;
/** Beside a date, a time may be written with full stops. */
const DATED = String.raw`${DATE}(?:,? |T)(?:${CLOCK}|\d\d?\.\d\d(?:\.\d\d)?)|${CLOCK}, ${DATE}`;
const TIME = String.raw`(?:${DATED}|${CLOCK}(?: --> ${CLOCK})?)`;
/** The source of a pattern for a time stamp, with any date and brackets. */
export const STAMP = String.raw`[[(]?${TIME}[\])]?`;

/** A time that can be nothing but a stamp: a subtitle's, or one in brackets, with seconds, or alone on its line. */
const LONE_STAMP = new RegExp(
  String.raw`(?:\d+\s+)?${CLOCK} --> .*|[[(]${TIME}[\])]|\d\d?:\d\d:\d\d\S*|${CLOCK}(?=[ \t]*$)`,
  'my',
);
/** In a chat's log, a line with a date and no speaker is the program's own, and so is one with IRC's signs. */
export const LOGGED_EVENT = new RegExp(String.raw`\u200e?\[?(?:${DATED})|${STAMP} +(?:\*+|-!-) `, 'y');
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
