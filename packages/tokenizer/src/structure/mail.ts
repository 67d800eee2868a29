import { classAt, TERMINAL } from '../characters.js';
import type { Outline } from './outline.js';

const FIELD = /([^\s:]{1,30}) ?:(?:\s|$)/y;
const STANDARD_FIELD = /^(?:from|to|cc|bcc|subject|date|sent|reply-to|message-id|received|importance|attachments)$/;
const LEAST_FIELDS = 2;
/** With no address and no subject, it takes this many fields to tell a header from an itinerary. */
const SURE_FIELDS = 4;
const ADDRESS_OR_TIME = /\w@\w|\d:\d\d/;
const DIVIDER = /^(?:-{2,}[^-].{0,40}-{2,}|_{10,})$/;
const FORWARDED = /^\S{1,20} ?: (?:fwd?|wg|tr|rv):/im;

const LONGEST_ATTRIBUTION = 250;
const LONGEST_SIGNATURE_LINE = 80;
const LONGEST_SIGNATURE = 12;
/** A closed sentence of this length is the writer's own, such as a postscript. */
const SHORTEST_REMARK = 35;

interface Header {
  readonly end: number;
  /** Some mail programs put a header with a `Sent` field over the message that they quote, and mark it no further. */
  readonly quotes: boolean;
}

function headerAt(outline: Outline, first: number): Header | undefined {
  const { text, starts, language } = outline;
  let end = first;
  let known = 0;
  for (let line = first; line < outline.count && (line === first || outline.follows(line)); line++) {
    FIELD.lastIndex = starts[line];
    const name = FIELD.exec(text)?.[1].toLowerCase() ?? '';
    if (STANDARD_FIELD.test(name) || language.mailFields.has(name)) known++;
    else if (known === 0 || !(name.includes('-') || ' \t'.includes(text[starts[line] - 1]))) break;
    end = line + 1;
  }
  if (known < LEAST_FIELDS) return undefined;
  const fields = text.slice(starts[first], outline.ends[end - 1]);
  if (known < SURE_FIELDS && !/\w@\w|^subject:/im.test(fields)) return undefined;
  return { end, quotes: /^sent:/im.test(fields) && !FORWARDED.test(fields) };
}

/** Reads a text as letters, one line after another. */
class MailReader {
  private readonly greets: (index: number) => boolean;
  private readonly signsOff: (index: number) => boolean;
  private readonly attributes: RegExp | undefined;
  /** Whether a header, a greeting or an attribution has shown the text to be mail. */
  private isMail = false;
  /** Whether `>` marks a reply, and not a quotation in Markdown. */
  private isReply = false;
  /** The first line of the message that is being read. */
  body = 0;

  constructor(private readonly outline: Outline) {
    const { greeting, signOff, attribution } = outline.language;
    this.greets = outline.matcher(greeting);
    this.signsOff = outline.matcher(signOff);
    this.attributes = attribution;
  }

  read(): void {
    const { outline } = this;
    for (let line = 0; line < outline.count;) {
      const end = this.asideEnd(line);
      outline.setLinesAside(line, end);
      line = Math.max(end, line + 1);
    }
  }

  /** The line after those that are not content from `line` on, or `line` itself. */
  private asideEnd(line: number): number {
    const { outline } = this;
    const { text, starts } = outline;
    if (text[starts[line]] === '>') return this.isReply ? line + 1 : line;
    const header = headerAt(outline, line);
    if (header) return this.readHeader(line, header);
    const attributed = this.attributionEnd(line);
    if (attributed > line) return attributed;
    if (outline.width(line) > LONGEST_SIGNATURE_LINE) return line;
    if (line === this.body && this.greets(starts[line])) {
      this.isMail = true;
      return line + 1;
    }
    if (text[starts[line]] === '-' && DIVIDER.test(outline.line(line)) && headerAt(outline, line + 1)) return line + 1;
    return line > this.body ? this.signatureEnd(line) : line;
  }

  private readHeader(line: number, { end, quotes }: Header): number {
    const answered = line > this.body + 1 || (line > this.body && !DIVIDER.test(this.outline.line(this.body)));
    this.isMail = this.isReply = true;
    this.body = end;
    return quotes && answered ? this.outline.count : end;
  }

  private endOfQuotation(first: number): number {
    const { text, starts } = this.outline;
    let line = first;
    while (text[starts[line]] === '>') line++;
    return line;
  }

  /** An attribution may be wrapped. An article can quote in the same words, but it gives no time and goes on after. */
  private attributionEnd(line: number): number {
    const { outline } = this;
    const { text, ends } = outline;
    const wraps = text[ends[line] - 1] !== ':';
    const end = line + (wraps ? 2 : 1);
    if (text[ends[end - 1] - 1] !== ':' || ends[end - 1] - outline.starts[line] > LONGEST_ATTRIBUTION) return line;
    if (wraps && (!outline.follows(line + 1) || outline.width(line + 1) > outline.width(line))) return line;
    const words = wraps ? `${outline.line(line)} ${outline.line(line + 1)}` : outline.line(line);
    const worded = this.attributes !== undefined && words.search(this.attributes) === 0;
    const quoted = this.endOfQuotation(end);
    const dated = worded && ADDRESS_OR_TIME.test(words);
    const addressed = !wraps && /<\S+@\S+>/.test(words);
    if (!dated && !(quoted > end && (addressed || (worded && (this.isMail || quoted === outline.count))))) return line;
    this.isMail = this.isReply = true;
    if (quoted > end) return quoted;
    let next = end;
    while (next < outline.count && !headerAt(outline, next)) next++;
    return next;
  }

  private inSignature(line: number): boolean {
    const { outline } = this;
    const { text, starts, ends } = outline;
    if (line === outline.count || text[starts[line]] === '>' || text[ends[line] - 1] === ':') return false;
    const width = outline.width(line);
    if (width > LONGEST_SIGNATURE_LINE || /^P\.?S\b/.test(outline.line(line)) || headerAt(outline, line)) return false;
    const paragraphEnd = outline.follows(line + 1) && outline.width(line) > 60 ? line + 1 : line;
    return width < SHORTEST_REMARK || !(classAt(text, ends[paragraphEnd] - 1) & TERMINAL);
  }

  /** A signature follows a sign-off or two hyphens. Where nothing else shows a letter, it must end the text. */
  private signatureEnd(first: number): number {
    const { outline } = this;
    const { text, starts, ends } = outline;
    const dashes = outline.width(first) === 2 && text.startsWith('--', starts[first]);
    if (!dashes && !this.signsOff(starts[first])) return first;
    let end = first + 1;
    while (end - first <= LONGEST_SIGNATURE && this.inSignature(end)) end++;
    const marked = dashes ? text[ends[first]] === ' ' : text[ends[first] - 1] === ',';
    const closes = end === outline.count || (outline.follows(first + 1) && !outline.follows(first));
    if (!this.isMail && !(marked && closes)) return first;
    this.isMail = true;
    return end;
  }
}

/** Sets aside headers, greetings, quoted replies and signatures. Gives the line after the last header. */
export function findMailParts(outline: Outline): number {
  const reader = new MailReader(outline);
  reader.read();
  return reader.body;
}
