import type { Language } from '@keygist/languages';
import { BLANK, classAt, NEWLINE, skip, SPACE } from '../characters.js';

/** Offsets into the text. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

export interface Turn {
  /** Where its label begins. */
  readonly start: number;
  readonly speaker: string;
}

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
  /** What is not content, in any order. They may overlap. */
  readonly asides: Range[] = [];
  /** Places where a sentence must begin. */
  readonly breaks: number[] = [];
  readonly turns: Turn[] = [];

  constructor(
    readonly text: string,
    readonly language: Language,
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
    return line < this.count ? this.text.slice(this.starts[line], this.ends[line]) : '';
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

  /** Leaves a range out, and ends the sentence before it. */
  setAside(start: number, end: number): void {
    this.asides.push({ start, end });
    this.breaks.push(start, end);
  }

  /** Leaves out the lines from `first` up to `end`. */
  setLinesAside(first: number, end: number): void {
    if (end > first) this.setAside(this.starts[first], this.ends[end - 1]);
  }
}
