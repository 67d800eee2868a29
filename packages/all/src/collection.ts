import { Collection } from '@keygist/collection';
import type { Document, Extractor, Keyword } from '@keygist/core';
import { checkOptionsObject, pooled } from '@keygist/core/internal';
import type { Sentence } from '@keygist/summarizer';
import { checkCollection, type CollectionOptions, shortlistOf, weighShortlist } from './collection-options.js';
import { type CollectionRecord, type Entry, entriesOf } from './collection-records.js';
import type { KeywordOptions } from './keywords.js';
import { extractorFor, type KeywordMethod } from './methods.js';
import { read } from './names.js';
import type { GivenOptions } from './routing.js';
import { summarize, type SummaryMethod, type SummaryOptions } from './summarize.js';

export { Collection };
export type { CollectionRecord };
export type { GroupTopics, Topic } from '@keygist/collection';
export { type TopicOptions, topics } from './collection-topics.js';

type Records = Iterable<string | CollectionRecord>;
type Given = GivenOptions & CollectionOptions;

function readEntry({ title, text, language }: Entry, options: Given): Document {
  return read({ title, text }, options.language ?? language, options.model);
}

function readAll(records: Records, options: Given): Document[] {
  return pooled(() => entriesOf(records).map((entry) => readEntry(entry, options)));
}

/** Counts a document, and gives the keywords that its own will be chosen from. */
export function countDocument(collection: Collection, document: Document, options: Given): Keyword[] {
  const shortlist = shortlistOf(document, extractorFor(options.method ?? 'learned'), options);
  collection.add(document, shortlist);
  return shortlist;
}

/** The caller's own counts are added to, but left as they are. */
function startFrom(name: string, options: Given): Collection {
  checkOptionsObject(name, options);
  checkCollection(name, options);
  return options.collection ? new Collection().merge(options.collection) : new Collection();
}

/** Counts what is usual in the documents, for the `collection` option. Give it the options that `keywords` will have. */
export function collect<Method extends KeywordMethod | Extractor = 'learned'>(
  records: Records,
  options?: KeywordOptions<Method>,
): Collection;
export function collect(records: Records, options: Given = {}): Collection {
  const collection = startFrom('collect', options);
  for (const entry of entriesOf(records)) pooled(() => countDocument(collection, readEntry(entry, options), options));
  return collection;
}

/** Each document's keywords, weighed against the others: what they share sinks, and a tag has one spelling. */
export function keywordsOfEach<Method extends KeywordMethod | Extractor = 'learned'>(
  records: Records,
  options?: KeywordOptions<Method>,
): Keyword[][];
export function keywordsOfEach(records: Records, options: Given = {}): Keyword[][] {
  const collection = startFrom('keywordsOfEach', options);
  const documents = readAll(records, options);
  const shortlists = pooled(() => documents.map((document) => countDocument(collection, document, options)));
  const against = { ...options, collection };
  return pooled(() => documents.map((document, at) => weighShortlist(document, shortlists[at], against)));
}

/** Each document's summary, in which the sentences that many of them have sink. */
export function summarizeEach<Method extends SummaryMethod | Extractor = 'learned'>(
  records: Records,
  options?: SummaryOptions<Method>,
): Sentence[][];
export function summarizeEach(records: Records, options: Given = {}): Sentence[][] {
  const collection = startFrom('summarizeEach', options);
  const documents = readAll(records, options);
  const against = { ...options, collection } as SummaryOptions;
  return pooled(() => {
    for (const document of documents) collection.add(document);
    return documents.map((document) => summarize(document, against));
  });
}
