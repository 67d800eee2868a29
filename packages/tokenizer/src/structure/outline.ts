import type { Language } from '@keygist/languages';
import { BLANK, classAt, NEWLINE, skip, SPACE } from '../characters.js';
import { Flag, Kind, type TokenBuffer } from '../tokens.js';

/** What has been found out about a token: it is not content, or a sentence must begin with it. */
export const Mark = { Aside: 1, Break: 2 } as const;

const anchoredPatterns = new WeakMap<RegExp, RegExp>();

function anchored(pattern: RegExp): RegExp {
  let made = anchoredPatterns.get(pattern);
  if (!made) {
    made = new RegExp(
      pattern.source.replace(/(?<!\\)\$/g, '(?=[ \\t]*$$)'),
      `${pattern.flags.replace(/[gmy]/g, '')}my`,
    );
    anchoredPatterns.set(pattern, made);
  }
  return made;
}

/** A text as its lines that are not blank, and what has been found out about them. */
export class Outline {
  /** Each line's start and end, without the white space around it. */
  readonly starts: number[] = [];
  readonly ends: number[] = [];
  /** Each token's `Mark`. Most texts get none. */
  marks: Uint8Array | undefined;
  /** Where each turn's label begins, and who speaks. */
  readonly turnStarts: number[] = [];
  readonly speakers: string[] = [];

  constructor(
    readonly title: string,
    readonly text: string,
    readonly language: Language,
    readonly tokens: TokenBuffer,
    /** The text's first token. A title's come before it. */
    readonly firstToken: number,
  ) {
    const newline = text.includes('\n') ? '\n' : '\r';
    for (let start = skip(text, text[0] === '\ufeff' ? 1 : 0, BLANK); start < text.length;) {
      const next = text.indexOf(newline, start);
      let end = next < 0 ? text.length : next;
      while (classAt(text, end - 1) & BLANK) end--;
      this.starts.push(start);
      this.ends.push(end);
      start = skip(text, end, BLANK);
    }
  }

  get count(): number {
    return this.starts.length;
  }

  line(line: number): string {
    return line >= 0 && line < this.count ? this.lines(line, line + 1) : '';
  }

  lines(first: number, end: number): string {
    return this.text.slice(this.starts[first], this.ends[end - 1]);
  }

  width(line: number): number {
    return this.ends[line] - this.starts[line];
  }

  /** Whether no blank line parts the line from the one before. */
  follows(line: number): boolean {
    if (line < 1 || line >= this.count) return false;
    const { text } = this;
    const end = skip(text, this.ends[line - 1], SPACE);
    return !(classAt(text, skip(text, end + (text.startsWith('\r\n', end) ? 2 : 1), SPACE)) & NEWLINE);
  }

  /** A pattern made ready to be tried at one place after another. Its `$` is the end of a line. */
  matcher(pattern: RegExp | undefined): (index: number) => boolean {
    if (!pattern) return () => false;
    const sticky = anchored(pattern);
    return (index) => {
      sticky.lastIndex = index;
      return sticky.test(this.text);
    };
  }

  /** The first token that starts at `index` or after it. */
  private tokenFrom(index: number): number {
    const { starts, count } = this.tokens;
    let low = this.firstToken;
    for (let high = count; low < high;) {
      const middle = (low + high) >>> 1;
      if (starts[middle] < index) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** Whether the lines from `first` up to `end` have a word that has not been left out. */
  hasContent(first: number, end: number): boolean {
    const { marks, tokens } = this;
    const limit = end > first ? this.tokenFrom(this.ends[end - 1]) : 0;
    for (let token = this.tokenFrom(this.starts[first]); token < limit; token++) {
      if ((tokens.flags[token] & Flag.Kind) === Kind.Word && !((marks?.[token] ?? 0) & Mark.Aside)) return true;
    }
    return false;
  }

  private mark(first: number, end: number, mark: number): void {
    const marks = (this.marks ??= new Uint8Array(this.tokens.count + 1));
    for (let token = first; token < end; token++) marks[token] |= mark;
  }

  beginSentence(index: number): void {
    const token = this.tokenFrom(index);
    this.mark(token, token + 1, Mark.Break);
  }

  /** Leaves a range out, within its sentence. */
  leaveOut(start: number, end: number): void {
    this.mark(this.tokenFrom(start), this.tokenFrom(end), Mark.Aside);
  }

  /** Leaves out every match of a global pattern. */
  leaveOutAll(pattern: RegExp): void {
    // `matchAll` copies its pattern, which costs more than to search a short text.
    if (this.text.search(pattern) < 0) return;
    for (const { index, 0: match } of this.text.matchAll(pattern)) this.leaveOut(index, index + match.length);
  }

  /** Leaves a range out, and ends the sentence before it. */
  setAside(start: number, end: number): void {
    this.leaveOut(start, end);
    this.beginSentence(start);
    this.beginSentence(end);
  }

  /** Leaves out the lines from `first` up to `end`. */
  setLinesAside(first: number, end: number): void {
    if (end > first) this.setAside(this.starts[first], this.ends[end - 1]);
  }
}
