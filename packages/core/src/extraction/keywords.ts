import { Flag, mend } from '@keygist/tokenizer';
import { continues, type Document, isWord, type Span, spanOf } from '../document/document.js';
import type { Phrases } from '../phrases/phrases.js';
import { likeliestBase } from '../words/base-forms.js';
import { type Cut, hostOf } from '../words/word.js';

export interface Keyword {
  /** The phrase as the document writes it, after mending: in its base form if it has that, else in its commonest. */
  text: string;
  score: number;
  /** Where the method found it, in reading order. */
  spans: Span[];
}

const UNSPACED_END = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]$/u;

/** The clitics that come off a phrase's ends. "Obama's" before "plan" stands for Obama, while "McDonald's" alone is the name. */
function cutOf(document: Document, start: number, end: number): Cut {
  const { words } = document;
  const { after, possessive } = words[end - 1];
  return { before: words[start].before, after: possessive && !ownsNext(document, end) ? 0 : after };
}

function ownsNext(document: Document, next: number): boolean {
  if (!continues(document, next)) return false;
  return document.content[next] === 1 || (!isWord(document, next) && /^\d/.test(document.words[next].text));
}

/** The tokens from `start` up to `end` as one line of mended text, without clitics at its ends. */
export function textOf(document: Document, start: number, end: number): string {
  const { words, flags } = document;
  let text = words[start].text;
  for (let token = start + 1; token < end; token++) {
    const wrapped = flags[token] & Flag.LineStart && UNSPACED_END.test(words[token - 1].text);
    text += flags[token] & Flag.Attached || wrapped ? words[token].text : ` ${words[token].text}`;
  }
  return hostOf(text, cutOf(document, start, end));
}

/** Where a token's first `length` characters end in the source, which may spell them with entities or loose accents. */
function offsetIn(source: string, { starts, ends, words }: Document, token: number, length: number): number {
  const { text } = words[token];
  if (source.startsWith(text, starts[token])) return starts[token] + length;
  let offset = ends[token];
  while (offset > starts[token] && mend(source.slice(starts[token], offset)) !== text.slice(0, length)) offset--;
  return offset > starts[token] ? offset : starts[token] + length;
}

/** The place of the tokens from `start` up to `end`, without clitics at their ends. */
function placeOf(document: Document, start: number, end: number): Span {
  const span = spanOf(document, start, end);
  const { before, after } = cutOf(document, start, end);
  const source = document[span.field];
  if (before > 0) span.start = offsetIn(source, document, start, before);
  if (after > 0) span.end = offsetIn(source, document, end - 1, document.words[end - 1].text.length - after);
  return span;
}

function spelledAlike({ words }: Document, one: number, other: number, length: number): boolean {
  for (let at = 0; at < length; at++) if (words[one + at] !== words[other + at]) return false;
  return true;
}

/** A phrase that has lost a prefix may have lost its article with it, so it counts for little. */
const CUT_VOTE = 0.01;

/**
 * The base form if the language can tell it, and else the commonest spelling. A tie goes to one whose capitals are not
 * those of a title or a sentence's start.
 */
function bestSpelling(document: Document, { starts, offsets, lengths }: Phrases, phrase: number): string {
  const first = starts[offsets[phrase]];
  const length = lengths[phrase];
  let varies = false;
  for (let at = offsets[phrase] + 1; at < offsets[phrase + 1] && !varies; at++) {
    varies = !spelledAlike(document, first, starts[at], length);
  }
  if (!varies) return textOf(document, first, first + length);

  const votes = new Map<string, number>();
  const tieBreak = 1 / (offsets[phrase + 1] - offsets[phrase] + 1);
  for (let at = offsets[phrase]; at < offsets[phrase + 1]; at++) {
    const start = starts[at];
    const text = textOf(document, start, start + length);
    const inRunningText = start >= document.bodyToken && continues(document, start);
    const vote = length > 1 && document.words[start].before > 0 ? CUT_VOTE : 1 + (inRunningText ? tieBreak : 0);
    votes.set(text, (votes.get(text) ?? 0) + vote);
  }
  return likeliestBase(votes, document.language);
}

/** The phrase as it is returned: its text and its spans. */
export function toKeyword(document: Document, phrases: Phrases, phrase: number, score: number): Keyword {
  const spans: Span[] = [];
  for (let at = phrases.offsets[phrase]; at < phrases.offsets[phrase + 1]; at++) {
    const start = phrases.starts[at];
    spans.push(placeOf(document, start, start + phrases.lengths[phrase]));
  }
  return { text: bestSpelling(document, phrases, phrase), score, spans };
}
