import { matchEnd } from './characters.js';

const TAG = /<\/?[a-z][\w:-]{0,30}(?:\s[^<>=]{0,60}=[^<>]{0,2000})?\s?\/?>|<[!?][a-z][^<>]{0,200}>/iy;
const BLOCK_TAG =
  /<\/?(?:p|div|br|hr|li|[ou]l|d[dlt]|h[1-6]|t[dhr]|table|title|blockquote|pre|section|article|header|footer)\b/iy;
const HIDDEN_START = /<(script|style)\b[^<>]{0,2000}>|<!--/iy;
const HIDDEN_END = /<\/(?:script|style)>|-->|(?=<script|<style|<!--)/gi;
const AMONG_WORDS = /(?<=[^\s>] |[("'`“‘])</y;
const SENTENCE_END = /[\w)][.!?]\s+[A-Z]|。/;
const LINK_TARGET = /\((?:[^\s()]|\([^\s()]{0,200}\)){0,2000}(?: "[^"\n]{0,200}")?\)/y;
// eslint-disable-next-line no-control-regex -- a terminal's colour codes start with the escape character
const TERMINAL_CODE = /\u001b\[[\d;?]{0,30}[a-z]/iy;

const HEADING_MARK = /#{1,6}[ \t]+/y;
const RULE_OR_FENCE = /(?:[-=_*~]{3,200}|[-|: ]{5,400}|(?:```|~~~)[\w+#-]{0,20})[ \t]{0,20}(?![^\r\n])/y;
const BULLET = /(?:[-*+–—][ \t]+(?:\[[ xX]\] )?|[•◦▪▫‣⁃·●○■□➢➤►✓✔\uf0b7][ \t]*|\|)/y;
const ITEM_NUMBER = /(?:\d{1,2}(?:\.\d{1,2}){0,3}[.)]|\(?[a-z]\)|\(\d{1,2}\)|\([ivx]{1,4}\))[ \t]+/y;
const QUOTE_MARKS = />[> \t]*/y;

/** Each of these gives the end of the markup at `index`, or `index` itself where there is none. */
export const headingMarkEnd = (text: string, index: number): number => matchEnd(HEADING_MARK, text, index);
export const itemNumberEnd = (text: string, index: number): number => matchEnd(ITEM_NUMBER, text, index);
export const quoteMarksEnd = (text: string, index: number): number => matchEnd(QUOTE_MARKS, text, index);
export const linkTargetEnd = (text: string, index: number): number => matchEnd(LINK_TARGET, text, index);
export const terminalCodeEnd = (text: string, index: number): number => matchEnd(TERMINAL_CODE, text, index);

/** A rule, a code fence, a bullet or a table row's first bar. */
export function blockMarkEnd(text: string, index: number): number {
  return Math.max(matchEnd(RULE_OR_FENCE, text, index), matchEnd(BULLET, text, index));
}

export function isBlockTag(text: string, index: number): boolean {
  return matchEnd(BLOCK_TAG, text, index) > index;
}

/** An HTML tag, or a whole script, style or comment. Prose may name those marks, with sentences between them. */
export function tagEnd(text: string, index: number): number {
  const content = matchEnd(HIDDEN_START, text, index);
  if (content === index) return matchEnd(TAG, text, index);
  HIDDEN_END.lastIndex = content;
  const closing = HIDDEN_END.exec(text);
  if (!closing?.[0]) return content;
  const inProse = matchEnd(AMONG_WORDS, text, index) > index && SENTENCE_END.test(text.slice(content, closing.index));
  return inProse ? content : HIDDEN_END.lastIndex;
}
