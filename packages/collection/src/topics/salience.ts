import type { Document, Keyword } from '@keygist/core';
import { uint8Array } from '@keygist/core/internal';
import { tokenAt } from '../token-at.js';
import type { Roles } from './roles.js';

/** What a phrase keeps of its worth when none of its words is in a keyword. */
const ASIDE = 0.03;

/** Gives, from `ASIDE` to 1, how far a range of tokens lies in the document's keywords. */
export function salienceIn(
  document: Document,
  roles: Roles,
  keywords: readonly Keyword[],
): (start: number, end: number) => number {
  const { content } = document;
  const salient = uint8Array(document.length);
  for (const { spans } of keywords) {
    for (const span of spans)
      salient.fill(1, tokenAt(document, span), tokenAt(document, { ...span, start: span.end - 1 }) + 1);
  }
  return (start, end) => {
    let words = 0;
    let inKeywords = 0;
    for (let token = start; token < end; token++) {
      // A light verb may be a stop word, and "using Rust" must not ride on its object.
      words += content[token] || Number(roles[token] === 'L');
      inKeywords += content[token] & salient[token];
    }
    return ASIDE + (1 - ASIDE) * (inKeywords / (words || 1)) ** 3;
  };
}
