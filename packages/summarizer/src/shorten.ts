import type { Document } from '@keygist/core';
import { Flag, Kind, kindOf } from '@keygist/core/internal';
import { isCounted } from './sentences.js';

/** A cut at a mark is better than one between words, if it keeps this much of the room. */
const FULL_ENOUGH = 0.5;
const CLAUSE_MARK = /^[,;:(—–，、；：（،]/;
const OPENING_BRACKET = /^\p{Ps}/u;
const CLOSING_BRACKET = /^\p{Pe}/u;

/** How well a sentence would end on this token: best before a mark, then where a phrase ends, and worst on a stop word. */
function strengthOfEnd(document: Document, token: number): number {
  const { words, content, flags } = document;
  if (!isCounted(document, token)) return 0;
  if (CLAUSE_MARK.test(words[token + 1].text)) return 4;
  if (!content[token] && kindOf(document, token) !== Kind.Number) return 1;
  return content[token + 1] || flags[token + 1] & Flag.Attached ? 2 : 3;
}

/** The offset after the last whole character, accents and all, that lies before `limit`. */
function endOfCharacters(text: string, start: number, limit: number): number {
  const characters = new Intl.Segmenter().segment(text.slice(start, limit + 2));
  return start + (characters.containing(limit - start)?.index ?? 0);
}

/** The offset at which to cut the sentence that opens with the token `first`, which is longer than `chars`. */
export function shortenedEnd(document: Document, first: number, chars: number): number {
  const { text, starts, ends, words } = document;
  const limit = starts[first] + chars;
  let end = 0;
  for (let token = first, strongest = 0, depth = 0; ends[token] <= limit; token++) {
    depth += Number(OPENING_BRACKET.test(words[token].text)) - Number(CLOSING_BRACKET.test(words[token].text));
    const strength = depth > 0 ? 0.5 : strengthOfEnd(document, token);
    const isFull = ends[token] - starts[first] >= FULL_ENOUGH * chars;
    const worth = isFull ? strength : Math.min(strength, 1.5);
    if (worth > 0 && worth >= strongest) [end, strongest] = [ends[token], worth];
  }
  return end || endOfCharacters(text, starts[first], limit);
}
