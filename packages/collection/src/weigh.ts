import { type Document, type Keyword, sentencesOf, type Span } from '@keygist/core';
import { Casing, continues } from '@keygist/core/internal';
import type { Collection } from './collection.js';
import { tokenAt } from './token-at.js';

/** A tag that this share of the documents have keeps half its score. Rarer ones, which are what ties documents together, keep nearly all. */
const COMMON_TAG = 0.2;
/** The same for a lone word that this share of them use anywhere, even if it tags few. */
const COMMON_WORD = 0.65;
const STEEPNESS = 3;
/** What is left of a stock sentence's score, and of a keyword's that stands only in such sentences. */
const STOCK = 0.02;
/** How many keywords beyond those wanted may rise into the list. */
const RESERVES = 10;

/** The `top` to ask a method for, so that the list is still `top` long once some have sunk. */
export function shortlistLength(top: number | undefined): number | undefined {
  return top === undefined ? undefined : top + RESERVES;
}

function weightOf(share: number, common: number): number {
  return 1 / (1 + (share / common) ** STEEPNESS);
}

/** How many documents use the keyword, as a share, if it is a lone word. */
function loneShare(collection: Collection, document: Document, span: Span): number {
  const token = tokenAt(document, span);
  return document.ends[token] >= span.end ? collection.wordShare(document, token) : 0;
}

/** Whether the keyword is a lone word that always has a capital, more than once where no sentence or heading gives it one. */
function isName(document: Document, spans: readonly Span[]): boolean {
  const tokens = spans.map((span) => tokenAt(document, span));
  const hasCapital = (token: number, at: number): boolean =>
    document.words[token].casing === Casing.Capitalized && document.ends[token] >= spans[at].end;
  return (
    tokens.every(hasCapital) &&
    tokens.filter((token) => token >= document.bodyToken && continues(document, token)).length > 1
  );
}

/** A name has no singular or plural among the common words: "Gates" is not "gate". */
function respelled(document: Document, { text, spans }: Keyword, usual: string): string {
  const isOtherWord = usual === usual.toLowerCase() && usual !== text.toLowerCase();
  return isOtherWord && isName(document, spans) ? text : usual;
}

function compareSpans(one: Span, other: Span): number {
  return one.field === other.field ? one.start - other.start : one.field === 'title' ? -1 : 1;
}

export interface WeighOptions {
  /** Up to this many keywords. Without it, those that sink below all the others' scores are dropped. */
  readonly top?: number;
  /** Whether each keyword takes the collection's spelling. It does by default. */
  readonly respell?: boolean;
}

/** A document's keywords, best first, once those that the collection shares have sunk. */
export function weighKeywords(
  collection: Collection,
  document: Document,
  keywords: readonly Keyword[],
  { top, respell = true }: WeighOptions = {},
): Keyword[] {
  const stock = collection.stockShares(document);
  const sentences = sentencesOf(document);
  const lowest = keywords.reduce((least, { score }) => Math.min(least, score), Infinity);
  const weighed = keywords.map((keyword) => {
    const { text, score, spans } = keyword;
    const { spelling, share } = collection.tag(text, document.language);
    const own = spans.filter((span) => stock[sentences[tokenAt(document, span)]] < 1).length / spans.length;
    const rarity = Math.min(
      weightOf(share, COMMON_TAG),
      weightOf(loneShare(collection, document, spans[0]), COMMON_WORD),
    );
    const weight = Math.max(STOCK, Math.sqrt(own)) * rarity;
    return {
      text: respell ? respelled(document, keyword, spelling) : text,
      score: score * weight,
      spans,
      sunk: weight < 0.5 && score * weight < lowest,
    };
  });

  const tags = new Map<string, Keyword>();
  for (const { sunk, ...keyword } of weighed.sort((one, other) => other.score - one.score)) {
    const twin = tags.get(keyword.text);
    if (twin) twin.spans = [...twin.spans, ...keyword.spans].sort(compareSpans);
    else if (top === undefined ? !sunk || tags.size === 0 : tags.size < top) tags.set(keyword.text, keyword);
  }
  return [...tags.values()];
}

/** The `weigh` option of the summarizer, by which the collection's stock sentences sink. */
export function sentenceWeights(
  collection: Collection,
): (sentences: { document: Document; starts: ArrayLike<number> }) => number[] {
  return ({ document, starts }) => {
    const stock = collection.stockShares(document);
    const sentences = sentencesOf(document);
    return Array.from(starts, (start) => STOCK ** (stock[sentences[start]] ** 2));
  };
}
