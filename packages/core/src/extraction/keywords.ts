import { Flag } from '@keygist/tokenizer';
import { continues, type Document, isWord, type Span, spanOf } from '../document/document.js';
import type { Phrases } from '../phrases/phrases.js';

export interface Keyword {
  /** The phrase as the document most often writes it, after mending. */
  text: string;
  score: number;
  /** Where the method found it, in reading order. */
  spans: Span[];
}

const POSSESSIVE = /['’]s?$/i;
const UNSPACED_END = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]$/u;

/** "Obama's" before "plan" stands for Obama, while "McDonald's" alone is the name itself. */
function dropsPossessive(document: Document, end: number): boolean {
  if (!document.words[end - 1].possessive || !continues(document, end)) return false;
  return document.content[end] === 1 || (!isWord(document, end) && /^\d/.test(document.words[end].text));
}

/** The tokens from `start` up to `end` as one line of mended text. */
export function textOf(document: Document, start: number, end: number): string {
  const { words, flags } = document;
  let text = words[start].text;
  for (let token = start + 1; token < end; token++) {
    const wrapped = flags[token] & Flag.LineStart && UNSPACED_END.test(words[token - 1].text);
    text += flags[token] & Flag.Attached || wrapped ? words[token].text : ` ${words[token].text}`;
  }
  return dropsPossessive(document, end) ? text.replace(POSSESSIVE, '') : text;
}

function spelledAlike({ words }: Document, one: number, other: number, length: number): boolean {
  for (let at = 0; at < length; at++) if (words[one + at] !== words[other + at]) return false;
  return true;
}

/** The commonest spelling. A tie goes to one whose capitals are not those of a title or a sentence's start. */
function commonestSpelling(document: Document, { starts, offsets, lengths }: Phrases, phrase: number): string {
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
    votes.set(text, (votes.get(text) ?? 0) + 1 + (inRunningText ? tieBreak : 0));
  }
  let best = '';
  for (const [text, count] of votes) if (count > (votes.get(best) ?? 0)) best = text;
  return best;
}

/** The phrase as it is returned: its text and its spans. */
export function toKeyword(document: Document, phrases: Phrases, phrase: number, score: number): Keyword {
  const spans: Span[] = [];
  for (let at = phrases.offsets[phrase]; at < phrases.offsets[phrase + 1]; at++) {
    const start = phrases.starts[at];
    const end = start + phrases.lengths[phrase];
    const span = spanOf(document, start, end);
    if (dropsPossessive(document, end))
      span.end -= POSSESSIVE.exec(document[span.field].slice(span.end - 2, span.end))?.[0].length ?? 0;
    spans.push(span);
  }
  return { text: commonestSpelling(document, phrases, phrase), score, spans };
}
