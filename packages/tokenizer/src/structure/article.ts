import { classAt, DIGIT, TERMINAL } from '../characters.js';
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
const SHORTEST_PROSE_LINE = 5;
/** The last line of a wrapped sentence is none, whatever commas it has. */
const AUTHOR_LINE = /^(?![a-z].*[.:?!]$).*(?:[,@∗†]|Universi|Institut)/;

/** The end of a line in a table of contents: a row of dots and a page's number. */
const LEADER = /(?:\. ?){5}\s{0,4}\d{1,4}$/;
const LEADER_LENGTH = 20;

/** Nearly every reference has a year or an address. */
const REFERENCE_MARK = /\b(?:1[6-9]|20)\d\d[a-z]?\b|https?:|\bdoi\b/g;
const LONGEST_REFERENCE = 600;
/** A stretch of this many words between two such marks is prose if this share of them are stop words. */
const SHORTEST_PROSE = 25;
const PROSE_STOP_SHARE = 0.36;

/** An entry opens with its authors: "Lee, A. (", "3. Lee AB,", "[3] A. Lee," or "Ann Lee and Tom Berg. 2019. ". */
const SURNAME = '[A-ZÀ-Þ][a-zß-ž][^\\s,.]{0,20}';
const REFERENCE = new RegExp(
  [
    String.raw`(?:\[?\d{1,3}[.\]]\s)?${SURNAME},(?: ?[A-Z]\.){1,3}(?:[,:;]| [(&\d]| and | et al)`,
    String.raw`\[?\d{1,3}[.\]]\s(?:${SURNAME} [A-Z]{1,3}|(?:[A-Z]\.[ -]?){1,3}${SURNAME})(?:[,.]| and | et al)`,
    String.raw`${SURNAME} (?=[A-Z])(?:[^.\n]|\b[A-Z]\.){0,100}\. (?:19|20)\d\d[a-z]?\. `,
  ].join('|'),
);
const FEWEST_REFERENCES = 3;

/** Where a report was filed: "LIMA (AFP) - ", "(CNN)", "OSLO — " or "Leeds, England – ". The group names only agencies. */
const DATELINE = new RegExp(
  [
    String.raw`(?:[A-Z][^\n()]{2,40})?(?:\((?:(AFP|ANSA|dpa|EFE|Reuters|Xinhua)|AP|Bloomberg|CNN|UPI)\)|/PRNewswire/)(?:[ .]{0,3}[-–—]+|(?=[A-Z"]))`,
    String.raw`(?:[A-Z][A-Z .]{3,20}(?:, [A-Z][\w .]{1,20})?|[A-Z][a-z]+(?: [A-Z][a-z]+)?, [A-Z][\w.]+)(?: ?(?:[–—]|--)| -)(?= ?[A-Z"“])`,
  ].join('|'),
  'y',
);
/** It opens one of this many lines, and ends within this many characters. */
const LATEST_DATELINE = 4;
const LONGEST_DATELINE = 60;

/** A dateline looks like a label or a glossary's term, so it must be the only one, and name an agency or open a report. */
function findDateline(outline: Outline): void {
  const { text, starts, language } = outline;
  let found: RegExpExecArray | undefined;
  for (let line = 0; line < Math.min(outline.count, LATEST_DATELINE); line++) {
    DATELINE.lastIndex = starts[line];
    const match = /[)–—]|[ -]-/.test(text.slice(starts[line], starts[line] + LONGEST_DATELINE)) && DATELINE.exec(text);
    if (match && found) return;
    if (match) found = match;
  }
  if (!found || language.plainLabels.has(found[0].toLowerCase().split(/\W/)[0])) return;
  if (found[1] || language.reportedSpeech?.test(text)) outline.setAside(found.index, found.index + found[0].length);
}

/** Sets aside a dateline, captions, credits and notices. `sentences` holds where each sentence starts. */
export function findNotices(outline: Outline, sentences: readonly number[]): void {
  const { text, starts, language } = outline;
  const isCaption = outline.matcher(language.caption);
  const isCredit = outline.matcher(language.credit);
  const isNotice = outline.matcher(language.notice);
  findDateline(outline);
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
    if (isProse(outline, outline.starts[line], outline.ends[line], SHORTEST_PROSE_LINE)) break;
    if (AUTHOR_LINE.test(outline.line(line))) first = line;
  }
  outline.setLinesAside(first, heading);
}

function isProse({ text, language }: Outline, start: number, end: number, shortest = SHORTEST_PROSE): boolean {
  const words = text.slice(start, end).split(/\s+/);
  const stops = words.filter((word) => word.length > 1 && language.stopwords.has(word.toLowerCase()));
  return words.length >= shortest && stops.length >= PROSE_STOP_SHARE * words.length;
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

/** The line after the first one from here on that ends a sentence, unless that is too far for one note or reference. */
function endOfNote({ text, starts, ends, count }: Outline, first: number, longest: number): number {
  for (let line = first; line < count && ends[line] - starts[first] <= longest; line++) {
    if (classAt(text, ends[line] - 1) & TERMINAL) return line + 1;
  }
  return first;
}

/** Sets aside a list of references that has no heading. Gives the last entry of the run that starts on this line. */
function setEntriesAside(outline: Outline, first: number, isEntry: (index: number) => boolean): number {
  const { text, starts } = outline;
  let last = first;
  let entries = 0;
  for (let line = first; starts[line] - starts[last] <= LONGEST_REFERENCE; line++) {
    if (isEntry(starts[line])) [last, entries] = [line, entries + 1];
    else if (!outline.follows(line)) break;
  }
  const end = Math.max(last + 1, endOfNote(outline, last, LONGEST_REFERENCE));
  const marks = text.slice(starts[first], starts[end]).match(REFERENCE_MARK) ?? [];
  if (Math.min(entries, marks.length) >= FEWEST_REFERENCES) outline.setLinesAside(first, end);
  return last;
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

/** Sets aside what stands around a work: its contents, a paper's authors, thanks and references, and an e-book's licence. */
export function findFrontAndBackMatter(outline: Outline): void {
  const { text, starts, ends, language } = outline;
  const isAbstract = outline.matcher(language.abstractHeading);
  const isReferences = outline.matcher(language.referencesHeading);
  const isThanks = outline.matcher(language.thanksHeading);
  const isEntry = outline.matcher(REFERENCE);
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
    } else if (line > 0 && outline.count > FEWEST_REFERENCES && isEntry(start)) {
      line = setEntriesAside(outline, line, isEntry);
    } else if (line > 0 && ends[line] - start < 40) {
      number.lastIndex = start;
      number.test(text);
      if (isThanks(number.lastIndex)) outline.setLinesAside(line, endOfNote(outline, line + 1, LONGEST_NOTICE));
      if (!isReferences(number.lastIndex)) continue;
      const end = endOfReferences(outline, line);
      outline.setLinesAside(line, end);
      line = Math.max(line, end - 1);
    }
  }
}
