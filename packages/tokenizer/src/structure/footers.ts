import { PROPER_NAME } from './names.js';
import type { Outline } from './outline.js';
import { CONTACT } from './signatures.js';

/** A line of one sign or two, again and again, perhaps around a few words. */
const RULE = /^[-_=*~#+/\\]{8}/;
/** What a mailing list adds to each message, in any language. */
const LIST_ADDRESS = /\/listinfo\/|[-+]unsubscribe@/;
const LIST_FOOTER_LENGTH = 300;
/** A name, a nickname or initials, perhaps after a dash. */
const SIGNED = new RegExp(
  String.raw`^(?:${PROPER_NAME}|[-~–—]{1,2} ?[^\s-]\S*(?: [A-Z"]\S*){0,3}|[^\s\d/:=()]{1,20})(?<![?!:;])$`,
);

/** These count lines. */
const LONGEST_FOOTER = 6;
const LONGEST_DISCLAIMER = 45;
/** A digest's items stand under rules too, and there are more of them. */
const MOST_FOOTERS = 4;
/** A disclaimer has this many of the words of small print, and one in so many characters. */
const FEWEST_SMALL_PRINT_WORDS = 3;
const SMALL_PRINT_SPACING = 200;

export function hasListFooter(text: string): boolean {
  return LIST_ADDRESS.test(text.slice(-LIST_FOOTER_LENGTH));
}

function isRule(outline: Outline, line: number): boolean {
  return RULE.test(outline.line(line));
}

/** The first of the lines up to `end` that pass `test`, looking back no further than the longest disclaimer. */
function reachBack(end: number, test: (line: number) => boolean): number {
  let first = end - 1;
  while (first > 0 && end - first < LONGEST_DISCLAIMER && test(first)) first--;
  return first;
}

function isSmallPrint(outline: Outline, first: number, end: number): boolean {
  const { smallPrint } = outline.language;
  const words = outline.lines(first, end);
  const count = smallPrint ? words.split(smallPrint).length - 1 : 0;
  return count >= Math.max(FEWEST_SMALL_PRINT_WORDS, words.length / SMALL_PRINT_SPACING);
}

/** The first line of the disclaimer, or of the few lines with an address right under a rule, that stand before `end`. */
function footerStart(outline: Outline, end: number): number {
  const section = reachBack(end, (line) => !isRule(outline, line - 1));
  const paragraph = reachBack(end, (line) => line > section && outline.follows(line));
  if (isRule(outline, section - 1)) {
    const isOneBlock = paragraph === section && outline.follows(section);
    const isNotice =
      end - section <= LONGEST_FOOTER && (isOneBlock ? CONTACT : LIST_ADDRESS).test(outline.lines(section, end));
    if (isNotice || isSmallPrint(outline, section, end)) return section;
  }
  return isSmallPrint(outline, paragraph, end) ? paragraph : end;
}

/**
 * Sets aside what follows a letter's last words: what its writer's firm, provider or mailing list has added, and the name
 * that signs it. It reads back from the line `next`, past all that is known to be no content.
 */
export function findFooters(outline: Outline, body: number, next: number): void {
  let end = next;
  for (let footers = 0; end > body + 1;) {
    const last = end - 1;
    const first = isRule(outline, last) ? last : footers < MOST_FOOTERS ? footerStart(outline, end) : end;
    if (first <= body || (first === end && outline.hasContent(last, end))) break;
    footers += Number(first < end && !isRule(outline, last));
    outline.setLinesAside(first, end);
    end = Math.min(first, last);
  }
  const name = end - 1;
  if (SIGNED.test(outline.line(name)) && !outline.follows(name) && outline.hasContent(body, name))
    outline.setLinesAside(name, end);
}
