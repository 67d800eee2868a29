import {
  chooseTags,
  type Collection,
  sentenceWeights,
  shortlistLength,
  type TagList,
  weighKeywords,
} from '@keygist/collection';
import type { Document, Extractor, Keyword } from '@keygist/core';
import { checkOptions, EXTRACTOR_RULES, isWordList, objectWith, optionError, type Rules } from '@keygist/core/internal';
import { type GivenOptions, route } from './routing.js';

export interface CollectionOptions {
  /** Counts from `collect` or `Collection.parse`. What many of their documents share sinks. */
  readonly collection?: Collection;
}

export interface TagOptions extends CollectionOptions {
  /** Choose only from these, and show them as they are spelled here. */
  readonly tags?: TagList;
}

type Given = GivenOptions & TagOptions & { readonly top?: number; readonly weigh?: unknown };

const RULES: Rules = {
  collection: objectWith('stockShares', 'a Collection, from collect or Collection.parse'),
  tags: { expects: 'an array of strings', accepts: isWordList },
  top: EXTRACTOR_RULES.top,
};

export function checkCollection(owner: string, { collection }: CollectionOptions): void {
  checkOptions(owner, { collection }, RULES);
}

function find(document: Document, extractor: Extractor, { tags, ...given }: Given): Keyword[] {
  const options = route(document, { ...given, collection: undefined } as Given, extractor);
  if (!tags) return extractor(document, options);
  const entries = Object.entries(options ?? {});
  const partOf = (common: boolean): object =>
    Object.fromEntries(entries.filter(([name]) => Object.hasOwn(EXTRACTOR_RULES, name) === common));
  return chooseTags(document, tags, extractor.with(partOf(false)), partOf(true));
}

/** The keywords that a document's are chosen from, which are also those that a collection counts. */
export function shortlistOf(document: Document, extractor: Extractor, options: Given): Keyword[] {
  const { collection, tags, top } = options;
  checkOptions('keywords', { collection, tags, top }, RULES);
  return find(document, extractor, { ...options, top: shortlistLength(top) });
}

export function weighShortlist(
  document: Document,
  shortlist: readonly Keyword[],
  { collection, tags, top }: Given,
): Keyword[] {
  return collection ? weighKeywords(collection, document, shortlist, { top, respell: !tags }) : shortlist.slice(0, top);
}

/** `keywords`, for a caller who gives `collection` or `tags`. */
export function tagsFor(document: Document, extractor: Extractor, options: Given): Keyword[] {
  return weighShortlist(document, shortlistOf(document, extractor, options), options);
}

/** A summary's options, with its `collection` as the `weigh` that the summarizer takes. */
export function withStockSunk({ collection, ...options }: Given): Given {
  if (collection === undefined) return options;
  checkCollection('summarize', { collection });
  if (options.weigh === undefined) return { ...options, weigh: sentenceWeights(collection) };
  throw optionError('weigh', (nameOf) => `Give only one of ${nameOf('collection')} and ${nameOf('weigh')}.`);
}
