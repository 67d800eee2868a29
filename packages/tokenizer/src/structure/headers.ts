import type { Outline } from './outline.js';

/** A field's name may be bold, or quoted with the rest of a forwarded message. */
const FIELD = /[> *]{0,4}([^\s:*]{1,30}) ?:\**(?:\s|$)/y;
const STANDARD_FIELD = /^(?:from|to|cc|bcc|subject|date|sent|reply-to|message-id|received|importance|attachments)$/;
/** A sender and then a time open a header in any language. */
const SENDER_AND_TIME = /.{1,120}[<[]\S+@\S+[>\]]\s+\S{1,30} ?:.{1,60}\d[:.]\d\d/y;
const LEAST_FIELDS = 2;
/** With no address and no subject, it takes this many fields to tell a header from an itinerary. */
const SURE_FIELDS = 4;
/** A list of recipients may be wrapped over this many more lines. */
const MOST_WRAPS = 8;

export interface Header {
  /** The line after it. */
  readonly end: number;
  readonly fields: string;
}

function nameAt({ text, starts, count }: Outline, line: number): string {
  FIELD.lastIndex = starts[line];
  return (line < count && FIELD.exec(text)?.[1].toLowerCase()) || '';
}

function isKnown({ language }: Outline, name: string): boolean {
  return STANDARD_FIELD.test(name) || language.mailFields.has(name);
}

function isNextField(outline: Outline, line: number): boolean {
  return outline.follows(line) && isKnown(outline, nameAt(outline, line));
}

/** Whether the line is an unknown field of a header, or carries on the one before. */
function goesOn(outline: Outline, line: number, wraps: number): boolean {
  const { text, starts, ends } = outline;
  if (!outline.follows(line)) return false;
  if (nameAt(outline, line).includes('-') || ' \t'.includes(text[starts[line] - 1])) return true;
  if (isNextField(outline, line + 1) || (outline.follows(line + 1) && isNextField(outline, line + 2))) return true;
  return wraps < MOST_WRAPS && ';,'.includes(text[ends[line - 1] - 1]);
}

function foreignHeaderEnd(outline: Outline, first: number): number {
  SENDER_AND_TIME.lastIndex = outline.starts[first];
  if (!SENDER_AND_TIME.test(outline.text)) return first;
  let end = first + 1;
  while (outline.follows(end) && nameAt(outline, end)) end++;
  return end - first >= SURE_FIELDS ? end : first;
}

/** The header of a message, if one starts on this line. */
export function headerAt(outline: Outline, first: number): Header | undefined {
  const opening = nameAt(outline, first);
  if (!opening) return undefined;
  if (!isKnown(outline, opening)) {
    const end = foreignHeaderEnd(outline, first);
    return end > first ? { end, fields: outline.lines(first, end) } : undefined;
  }
  // Mail that was HTML has blank lines between all its fields.
  const spaced = !outline.follows(first + 1);
  let known = 1;
  let end = first + 1;
  for (let wraps = 0; end < outline.count; end++) {
    if (isKnown(outline, nameAt(outline, end)) && (spaced || outline.follows(end))) {
      known++;
      wraps = 0;
    } else if (!goesOn(outline, end, wraps++)) break;
  }
  const fields = outline.lines(first, end);
  const sure = known >= SURE_FIELDS || /\w@\w|^[> *]{0,4}subject:/im.test(fields);
  return known >= LEAST_FIELDS && sure ? { end, fields } : undefined;
}
