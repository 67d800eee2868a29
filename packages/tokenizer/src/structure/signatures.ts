import { classAt, TERMINAL } from '../characters.js';
import { headerAt } from './headers.js';
import { CAPITAL, PROPER_NAME } from './names.js';
import type { Outline } from './outline.js';

export const LONGEST_SIGNATURE_LINE = 80;
/** These two count lines. */
const LONGEST_SIGNATURE = 12;
const LONGEST_SMALL_PRINT = 40;
/** A closed sentence of this length is the writer's own, such as a postscript. */
const SHORTEST_REMARK = 35;

/** A line that is only a name, perhaps after a word of thanks. */
const NAME = new RegExp(String.raw`^(?:\S+, |- ?)?${PROPER_NAME}$`);
/** A few words and a comma sign off in any language, if a name follows. */
const FAREWELL = new RegExp(String.raw`^${CAPITAL}\S*(?: \S+){0,2},$`);
export const CONTACT = /\d{3}[ .-]?\d{3,4}\b|\w@\w|www\.|https?:/;
const SEPARATOR = '--';
const NO_SIGNATURE = /^(?:>|--$|P\.?S\b)/i;

/** Whether the line is past a signature of any kind: in the next message or the next signature, or a postscript. */
function isPastSignature(outline: Outline, line: number): boolean {
  return line === outline.count || NO_SIGNATURE.test(outline.line(line)) || !!headerAt(outline, line);
}

/** Two hyphens and a space are a mail program's own mark (RFC 3676), so even whole sentences under it are signature. */
function isUnderSeparator(outline: Outline, line: number): boolean {
  const leads = outline.line(line).endsWith(':') && outline.line(line + 1).startsWith('>');
  return !leads && !isPastSignature(outline, line);
}

/** A line that ends in a colon may lead to the next message. */
function endsMessage(outline: Outline, line: number): boolean {
  return outline.line(line).endsWith(':') || isPastSignature(outline, line);
}

function inSignature(outline: Outline, line: number): boolean {
  const width = outline.width(line);
  if (endsMessage(outline, line) || width > LONGEST_SIGNATURE_LINE) return false;
  const paragraphEnd = outline.follows(line + 1) && width > 60 ? line + 1 : line;
  return width < SHORTEST_REMARK || !(classAt(outline.text, outline.ends[paragraphEnd] - 1) & TERMINAL);
}

function endOfLines(outline: Outline, first: number, holds: typeof inSignature): number {
  let end = first + 1;
  while (end - first <= LONGEST_SIGNATURE && holds(outline, end)) end++;
  return end;
}

/** A paragraph that goes on is no part of a signature. */
function endOfBlock(outline: Outline, first: number): number {
  let end = endOfLines(outline, first, inSignature);
  const isCut = end - first <= LONGEST_SIGNATURE && !endsMessage(outline, end);
  while (isCut && end > first + 2 && outline.follows(end)) end--;
  return end;
}

/** The line after the paragraphs of small print that start at `first`. */
function endOfSmallPrint(outline: Outline, first: number): number {
  let end = first;
  while (end - first < LONGEST_SMALL_PRINT && !endsMessage(outline, end)) {
    let next = end + 1;
    while (next - first < LONGEST_SMALL_PRINT && outline.follows(next) && !endsMessage(outline, next)) next++;
    if (!outline.language.smallPrint?.test(outline.lines(end, next))) break;
    end = next;
  }
  return end;
}

/** With no sign-off, a message's last paragraph is its signature if it is a name, alone or over an address or a number. */
function isUnannounced(outline: Outline, first: number): boolean {
  if (outline.follows(first) || !NAME.test(outline.line(first))) return false;
  const end = endOfBlock(outline, first);
  const signed = end === first + 1 || CONTACT.test(outline.lines(first, end));
  if (!signed) return false;
  const rest = endOfSmallPrint(outline, end);
  return rest === outline.count || (endsMessage(outline, rest) && end > first + 1);
}

/**
 * The line after the signature that starts on this one, with its small print, or `first` itself. Where nothing else
 * shows the text to be mail, a signature must be marked as one and end the text.
 */
export function signatureEnd(outline: Outline, first: number, signsOff: boolean, isMail: boolean): number {
  const { text, ends } = outline;
  const line = outline.line(first);
  const separated = line === SEPARATOR;
  const announced = signsOff || separated || (isMail && FAREWELL.test(line) && NAME.test(outline.line(first + 1)));
  if (!announced && !(isMail && isUnannounced(outline, first))) return first;
  const marked = separated ? text[ends[first]] === ' ' : line.endsWith(',');
  const end = separated && marked && isMail ? endOfLines(outline, first, isUnderSeparator) : endOfBlock(outline, first);
  const closes = end === outline.count || (outline.follows(first + 1) && !outline.follows(first));
  if (!isMail && !(marked && closes)) return first;
  return endOfSmallPrint(outline, end);
}
