import { matchEnd } from '../characters.js';
import type { Outline } from './outline.js';

// These stand several times in each pattern of a label, so they are loose: exact ones take milliseconds to compile.
/** A date and an hour, after which a full stop may stand for the colon. */
const DATED_HOUR = String.raw`\d{1,4}[-./][\d./-]{3,7},?[ \u00a0T]\d\d?[:.]`;
const AFTER_HOUR = String.raw`\d[\d:.,+]{0,18}\d(?:\s?[AaPp][.\s]*[Mm]\.?|Z)?`;
const CLOCK = String.raw`\d\d?:${AFTER_HOUR}`;
/** A second time, or a date, may follow. Speech recognizers also give a span in seconds. */
const TIME = String.raw`(?:(?:${DATED_HOUR}|\d\d?:)${AFTER_HOUR}(?:(?: -->|,) [\d:.,/-]{5,14})?|[\d.]{3,9}s -+> [\d.]{3,9}s)`;
/** The source of a pattern for a time stamp, with any date and brackets. */
export const STAMP = String.raw`[[(]?${TIME}[\])]?`;

/** A time that can be nothing but a stamp: a subtitle's, or one in brackets, with seconds, or alone on its line. */
const LONE_STAMP = new RegExp(
  String.raw`(?:\d+\s+)?${CLOCK} --> .*|[[(]${TIME}[\])]|\d\d?:\d\d:\d\d\S*|${CLOCK}(?=[ \t]*$)`,
  'my',
);
/** In a chat's log, a line with a date and no speaker is the program's own, and so is one with IRC's signs. */
export const LOGGED_EVENT = new RegExp(String.raw`\u200e?\[?${DATED_HOUR}|${STAMP} +(?:\*+|-!-) `, 'y');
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
