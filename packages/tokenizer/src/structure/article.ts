import { classAt, DIGIT } from '../characters.js';
import type { Outline } from './outline.js';

/** A longer paragraph is prose that a caption or a notice has run into, so only the one sentence goes. */
const LONGEST_CAPTION = 350;
const LONGEST_NOTICE = 1200;
/** Project Gutenberg's marks around a book, which are the same in every language. */
const BOOK_START = /\*{3} ?START OF TH.*\*{3}/y;
const BOOK_END = /\*{3} ?END OF TH|End of (?:the )?Project Gutenberg/y;

/** Its header is no longer than this, and its licence never goes this far without its name. */
const LONGEST_BOOK_NOTICE = 4000;

const LONGEST_FRONT_MATTER = 2500;
const LONGEST_AUTHOR_LINE = 200;
const AUTHOR_LINE = /[,@∗†]|Universi|Institut/;

/** The end of a line in a table of contents: a row of dots and a page's number. */
const LEADER = /(?:\. ?){5}\s{0,4}\d{1,4}$/;
const LEADER_LENGTH = 20;

/** Nearly every reference has a year or an address. */
const REFERENCE_MARK = /\b(?:1[6-9]|20)\d\d[a-z]?\b|https?:|\bdoi\b/g;
const LONGEST_REFERENCE = 600;
/** A stretch of this many words between two such marks is prose if this share of them are stop words. */
const SHORTEST_PROSE = 25;
const PROSE_STOP_SHARE = 0.36;

/** Sets aside captions, credits and notices. `sentences` holds where each sentence starts. */
export function findNotices(outline: Outline, sentences: readonly number[]): void {
  const { text, starts, language } = outline;
  const isCaption = outline.matcher(language.caption);
  const isCredit = outline.matcher(language.credit);
  const isNotice = outline.matcher(language.notice);
  // A paragraph runs up to the next sentence that also starts a line.
  const paragraphs = [0];
  for (let sentence = 1, line = 0; sentence < sentences.length; sentence++) {
    while (outline.ends[line + 1] <= sentences[sentence] || starts[line + 1] <= sentences[sentence]) line++;
    if (sentences[sentence - 1] < starts[line] && sentences[sentence] - starts[line] <= 4) paragraphs.push(sentence);
  }
  paragraphs.push(sentences.length);
  const startOf = (sentence: number): number => sentences[sentence] ?? text.length;
  for (let paragraph = 1; paragraph < paragraphs.length; paragraph++) {
    const first = paragraphs[paragraph - 1];
    const next = paragraphs[paragraph];
    const end = startOf(next);
    const short = end - startOf(first) <= LONGEST_CAPTION;
    for (let sentence = first; sentence < next; sentence++) {
      const start = sentences[sentence];
      if ((sentence === first && isCaption(start)) || (sentence === next - 1 && isCredit(start))) {
        if (short) outline.setAside(startOf(first), end);
        else outline.setAside(start, startOf(Math.min(next, sentence + 1)));
      } else if (text[start] === '©' || isNotice(start)) {
        outline.setAside(start, sentence === first && end - start <= LONGEST_NOTICE ? end : startOf(sentence + 1));
      }
    }
  }
}

/** The authors stand between the title and the abstract, from the first line that lists them or their places. */
function setAuthorsAside(outline: Outline, heading: number): void {
  let first = heading;
  for (let line = heading - 1; line > 0; line--) {
    if (outline.width(line) > LONGEST_AUTHOR_LINE) return;
    if (AUTHOR_LINE.test(outline.line(line))) first = line;
  }
  outline.setLinesAside(first, heading);
}

function isProse({ text, language }: Outline, start: number, end: number): boolean {
  const words = text.slice(start, end).split(/\s+/);
  const stops = words.filter((word) => word.length > 1 && language.stopwords.has(word.toLowerCase()));
  return words.length >= SHORTEST_PROSE && stops.length >= PROSE_STOP_SHARE * words.length;
}

/** The line after the list that a heading opens, or the heading itself where prose follows: a chapter on references. */
function endOfReferences(outline: Outline, heading: number): number {
  const { text, starts, ends } = outline;
  let last = ends[heading];
  for (;;) {
    REFERENCE_MARK.lastIndex = 0;
    const mark = REFERENCE_MARK.exec(text.slice(last, last + LONGEST_REFERENCE));
    if (!mark || isProse(outline, last, last + mark.index)) break;
    last += REFERENCE_MARK.lastIndex;
  }
  if (last === ends[heading]) return heading;
  if (text.length - last < LONGEST_CAPTION && !isProse(outline, last, text.length)) return outline.count;
  let end = heading;
  while (starts[end] < last) end++;
  return end;
}

/** The line after the last one of the licence that names Project Gutenberg. Another book may follow. */
function endOfLicence(outline: Outline, first: number): number {
  const { text, starts, ends } = outline;
  const startsBook = outline.matcher(BOOK_START);
  let last = first;
  for (let line = first + 1; starts[line] - ends[last] <= LONGEST_BOOK_NOTICE; line++) {
    if (startsBook(starts[line])) return last + 1;
    if (/gutenberg/i.test(outline.line(line))) last = line;
  }
  return text.length - ends[last] <= LONGEST_CAPTION ? outline.count : last + 1;
}

function isContentsEntry({ text, ends }: Outline, line: number): boolean {
  const end = ends[line];
  return (classAt(text, end - 1) & DIGIT) !== 0 && LEADER.test(text.slice(Math.max(0, end - LEADER_LENGTH), end));
}

/** Sets aside what stands around a work: its contents, a paper's authors and references, and an e-book's licence. */
export function findFrontAndBackMatter(outline: Outline): void {
  const { text, starts, ends, language } = outline;
  const isAbstract = outline.matcher(language.abstractHeading);
  const isReferences = outline.matcher(language.referencesHeading);
  const startsBook = outline.matcher(BOOK_START);
  const endsBook = outline.matcher(BOOK_END);
  const number = /[#*\s\d.]{0,10}(?:[IVX]{1,4}\.\s)?/y;
  for (let line = 0, book = 0; line < outline.count; line++) {
    const start = starts[line];
    if (line > 0 && start < LONGEST_FRONT_MATTER && isAbstract(start)) setAuthorsAside(outline, line);
    if (text[start] === '*' && startsBook(start)) {
      outline.setLinesAside(start - starts[book] <= LONGEST_BOOK_NOTICE ? book : line, line + 1);
    } else if ((text[start] === '*' || text[start] === 'E') && endsBook(start)) {
      book = endOfLicence(outline, line);
      outline.setLinesAside(line, book);
      line = book - 1;
    } else if (isContentsEntry(outline, line)) {
      outline.setLinesAside(line, line + 1);
    } else if (line > 0 && ends[line] - start < 40) {
      number.lastIndex = start;
      if (!number.test(text) || !isReferences(number.lastIndex)) continue;
      const end = endOfReferences(outline, line);
      outline.setLinesAside(line, end);
      line = Math.max(line, end - 1);
    }
  }
}
