import { findFooters, hasListFooter } from './footers.js';
import { type Header, headerAt } from './headers.js';
import type { Outline } from './outline.js';
import { LONGEST_SIGNATURE_LINE, signatureEnd } from './signatures.js';
import { isForward, isReply } from './subject.js';

const ADDRESS_OR_TIME = /\w@\w|\d:\d\d/;
const DIVIDER = /^(?:-{2,}[^-].{0,100}-{2,}|_{10,})$/;
/** What a mail program writes in place of a picture. */
const PICTURE = /\[(?:cid|image):[^\n\]]{1,200}\]/g;
/** Besides `>`, programs quote with the writer's initials before it, or with a bar that opens no table's row. */
const QUOTED = /^(?:[A-Z]{0,3}>|\|(?!.*\|$))/;
const ARMOUR = '-----BEGIN PGP ';

const LONGEST_ATTRIBUTION = 250;
const LONGEST_SPILL = 25;
const SHORTEST_FULL_LINE = 60;
/** The most characters in a note that only passes a message on. */
const LONGEST_COVER = 200;
/** A longer text with no sign of a letter may only show a message, and go on after it. */
const LONGEST_BARE_REPLY = 1500;
/** A program that quotes a message gives its sender, time, recipient and subject. */
const FULL_HEADER = 4;

/** Reads a text as letters, one line after another. */
class MailReader {
  private readonly greets: (index: number) => boolean;
  private readonly signsOff: (index: number) => boolean;
  /** Whether `>` marks a reply, and not a quotation in Markdown. */
  private isReply: boolean;
  /** Whether the message that is being read passes another on. */
  private forwards: boolean;
  private headed = false;
  /** The line after the last quotation that was looked through. */
  private quotedTo = 0;
  /** Whether a reply's subject or a greeting has shown that a letter is being written, and not an article about one. */
  private isLetter: boolean;
  /** The first line of the message that is being read. */
  body = 0;
  /** The lines of each earlier message of a thread. */
  readonly earlier: [body: number, end: number][] = [];

  constructor(
    private readonly outline: Outline,
    /** Whether a subject, a header, a greeting or an attribution has shown the text to be mail. */
    public isMail: boolean,
  ) {
    this.greets = outline.matcher(outline.language.greeting);
    this.signsOff = outline.matcher(outline.language.signOff);
    this.isLetter = this.isReply = isReply(outline.title);
    this.forwards = isForward(outline.title);
    this.isMail ||= this.isReply || this.forwards;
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
    const opening = outline.text[outline.starts[line]];
    if (this.isReply && this.isQuoted(line)) return line + 1;
    const header = headerAt(outline, line);
    if (header) return this.readHeader(line, header);
    const attributed = this.attributionEnd(line);
    if (attributed > line || opening === '>') return attributed;
    if (opening === '-' && DIVIDER.test(outline.line(line))) return this.dividerEnd(line);
    if (outline.width(line) > LONGEST_SIGNATURE_LINE) return line;
    const end = line > this.body ? this.signatureEnd(line) : line + Number(this.isGreeting(line));
    if (end > line) this.isMail = true;
    return end;
  }

  /** A mail program may wrap a quoted line again, and give its last words no mark. */
  private isQuoted(line: number): boolean {
    const { outline } = this;
    const isMarked = (at: number): boolean => QUOTED.test(outline.line(at));
    if (isMarked(line)) return true;
    const between = outline.follows(line) && outline.follows(line + 1) && isMarked(line - 1) && isMarked(line + 1);
    return between && outline.width(line) <= LONGEST_SPILL && outline.width(line - 1) >= SHORTEST_FULL_LINE;
  }

  private isGreeting(line: number): boolean {
    const greets = this.greets(this.outline.starts[line]);
    this.isLetter ||= greets;
    return greets || (this.isMail && /^\S+(?: \S+)?,$/.test(this.outline.line(line)));
  }

  private signatureEnd(line: number): number {
    const { outline, isMail } = this;
    const signsOff = this.signsOff(outline.starts[line]);
    return signsOff || isMail || outline.width(line) === 2 ? signatureEnd(outline, line, signsOff, isMail) : line;
  }

  /** Whether the words before a header, or its subject, say that its message is passed on and not answered. */
  private isPassedOn(line: number, { fields }: Header): boolean {
    const { text, starts, ends, language } = this.outline;
    if (this.forwards || isForward(fields) || text[ends[line - 1] - 1] === ':') return true;
    const isCover = ends[line - 1] - starts[this.body] <= LONGEST_COVER;
    return language.forwarding?.test(text.slice(starts[isCover ? this.body : line - 1], ends[line - 1])) === true;
  }

  /**
   * Many mail programs put a header over the message that they quote, and mark it no further. In a text that has had a
   * header of its own, one may also open the thread's next message, unless it has a `Sent` field or a divider.
   */
  private readHeader(line: number, header: Header): number {
    const { outline } = this;
    const divided = line > 0 && DIVIDER.test(outline.line(line - 1));
    const brief = this.isLetter || outline.starts[line] - outline.starts[this.body] <= LONGEST_BARE_REPLY;
    if (!brief && !this.headed && !divided) return header.end;
    const answered = line - this.body > Number(divided) && !this.isPassedOn(line, header);
    const marked = /^[> *]{0,4}sent:/im.test(header.fields) || (!this.headed && header.end - line >= FULL_HEADER);
    const quotes = answered && (divided || marked);
    this.isMail = this.headed = true;
    this.isReply = outline.text[outline.starts[line]] !== '>';
    this.forwards = isForward(header.fields);
    this.earlier.push([this.body, line]);
    this.body = header.end;
    return quotes ? outline.count : header.end;
  }

  /** A divider with an address and a time is an attribution, and one of PGP's opens a block of its own. */
  private dividerEnd(line: number): number {
    const { outline } = this;
    const divider = outline.line(line);
    this.forwards ||= outline.language.forwarding?.test(divider) === true;
    if (/\d:\d\d.*\w@\w/.test(divider)) return this.unmarkedQuotationEnd(line + 1);
    if (!divider.startsWith(ARMOUR)) return this.isMail || headerAt(outline, line + 1) ? line + 1 : line;
    let end = line + 1;
    if (divider.includes('SIGNED')) return (this.body = end + Number(outline.follows(end)));
    while (end < outline.count && !outline.line(end++).startsWith('-----END'));
    return end;
  }

  private quotationEnd(first: number): number {
    const { text, starts } = this.outline;
    this.quotedTo = Math.max(this.quotedTo, first);
    while (text[starts[this.quotedTo]] === '>') this.quotedTo++;
    return this.quotedTo;
  }

  private unmarkedQuotationEnd(first: number): number {
    let line = first;
    while (line < this.outline.count && !headerAt(this.outline, line)) line++;
    this.isMail = true;
    return line;
  }

  /**
   * An attribution may be wrapped, or quoted with its message. An article can quote in the same words, but it gives no
   * time and goes on after.
   */
  private attributionEnd(line: number): number {
    const { outline } = this;
    const { text, ends, language } = outline;
    const wraps = text[ends[line] - 1] !== ':';
    const end = line + (wraps ? 2 : 1);
    if (text[ends[end - 1] - 1] !== ':' || ends[end - 1] - outline.starts[line] > LONGEST_ATTRIBUTION) return line;
    if (wraps && (!outline.follows(line + 1) || outline.width(line + 1) > outline.width(line))) return line;
    const words = (wraps ? `${outline.line(line)} ${outline.line(line + 1)}` : outline.line(line)).replace(/^> ?/, '');
    const worded = language.attribution !== undefined && words.search(language.attribution) === 0;
    const dated = worded && ADDRESS_OR_TIME.test(words);
    const addressed = !wraps && /<\S+@\S+>/.test(words);
    const quoted = this.quotationEnd(end);
    // In a reply, people word it as they like.
    const leads = this.isReply && quoted > end && !wraps && (line === this.body || ADDRESS_OR_TIME.test(words));
    if (!worded && !addressed) return leads ? quoted : line;
    const close = outline.follows(end) || this.isMail || quoted === outline.count;
    if (!dated && !(quoted > end && (addressed || close))) return line;
    this.isMail = this.isReply = true;
    // A letter that opens with a quotation has its answer below.
    return quoted > end || !outline.hasContent(this.body, line) ? quoted : this.unmarkedQuotationEnd(end);
  }
}

/** Sets aside headers, greetings, quoted replies and signatures. Gives the line after the last header. */
export function findMailParts(outline: Outline): number {
  const reader = new MailReader(outline, hasListFooter(outline.text));
  const known = reader.isMail;
  reader.read();
  if (!reader.isMail) return 0;
  // What shows a text to be mail may stand at its end.
  if (!known) new MailReader(outline, true).read();
  outline.leaveOutAll(PICTURE);
  for (const [body, end] of [...reader.earlier, [reader.body, outline.count]]) findFooters(outline, body, end);
  return reader.body;
}
