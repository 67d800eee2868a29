import { inertLine } from './inert.js';
import type { Topic } from './types.js';

/** In characters. */
const LONGEST = 100;
const LEAD_IN = 30;

/** A topic's example as one short line: its words around the phrase. */
export function excerptOf({ text, example }: Topic): string {
  const line = inertLine(example.text).trim();
  if (line.length <= LONGEST) return line;
  const place = Math.max(0, line.toLowerCase().indexOf(text.toLowerCase()));
  const from = Math.min(place - LEAD_IN, line.length - LONGEST);
  // A cut falls between words, or in a script without spaces at least between characters.
  const head = from > 0 ? `…${line.slice(from).replace(/^\S{0,20} |^[\udc00-\udfff]/, '')}` : line;
  return head.length <= LONGEST + 1 ? head : `${head.slice(0, LONGEST).replace(/ \S{0,20}$|[\ud800-\udbff]$/, '')}…`;
}
