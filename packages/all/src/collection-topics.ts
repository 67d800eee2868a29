import { findTopics, type GroupTopics as Found, type Reader, Sample } from '@keygist/collection';
import { analyze, type ExtractorOptions } from '@keygist/core';
import { checkOptions, EXTRACTOR_RULES, type Rules } from '@keygist/core/internal';
import { englishTagger } from '@keygist/tagger-en';
import { type CollectionRecord, type Entry, entriesOf, GROUP_BY_RULE } from './collection-records.js';
import { keywords } from './keywords.js';
import { languageFor, type NamedOptions, read, taggerFor, taggerOn } from './names.js';

export interface TopicOptions extends NamedOptions, Pick<ExtractorOptions, 'stopwords'> {
  /** Up to this many topics for each group: 10 by default. */
  readonly top?: number;
  /** The field whose value parts the records into groups. */
  readonly groupBy?: string;
}

export interface Topic {
  /** The phrase, as the texts most often word it. */
  text: string;
  /** What it adds to the topics before it. */
  score: number;
  /** How many of the group's texts hold it, in any inflection. */
  documents: number;
  /** A typical one of them. A long one is cut to the sentence that holds the phrase. */
  example: { id: unknown; text: string };
}

export interface GroupTopics {
  /** The value of `groupBy`, if that is given. */
  group?: unknown;
  documents: number;
  topics: Topic[];
}

/** So many of a text's keywords say what it is about. */
const KEYWORDS = 5;

const NAME: Rules[string] = {
  expects: 'a name or an object',
  accepts: (value) => ['string', 'object'].includes(typeof value),
};
const { top, stopwords } = EXTRACTOR_RULES;
const RULES: Rules = { top, groupBy: GROUP_BY_RULE, language: NAME, tagger: NAME, stopwords };

/** Checks the options, and gives the way that they have each text read. */
export function topicReader(options: TopicOptions): Reader<Omit<Entry, 'id'>> {
  checkOptions('topics', options, RULES);
  const { tagger, stopwords } = options;
  const named = languageFor(options.language);
  taggerFor(tagger);
  return {
    read({ title, text, language }) {
      const document = read({ title, text }, named ?? language);
      return stopwords ? analyze(document, { stopwords }) : document;
    },
    keywordsOf: (document) => keywords(document, { tagger, top: KEYWORDS }),
    taggerOf: (document) =>
      taggerOn(document, tagger) ?? (document.language.code === englishTagger.language ? englishTagger : undefined),
  };
}

/** The topics with each example named by what `sourceOf` makes of its item. */
export function nameExamples<Item>(
  { group, documents, topics }: Found<Item>,
  sourceOf: (item: Item) => { id: unknown },
): GroupTopics {
  return {
    ...(group !== undefined && { group }),
    documents,
    topics: topics.map((topic) => ({
      ...topic,
      example: { ...sourceOf(topic.example.item), text: topic.example.text },
    })),
  };
}

/** What the texts are about. With `groupBy`, there is a result for each group, and otherwise exactly one. */
export function topics(records: Iterable<string | CollectionRecord>, options: TopicOptions = {}): GroupTopics[] {
  const reader = topicReader(options);
  const entries = entriesOf(records, options.groupBy);
  const sample = new Sample<Entry>();
  if (options.groupBy === undefined) sample.groups.of(undefined);
  for (const entry of entries) sample.add(entry, entry.group);
  const { groups, recount } = findTopics<Entry>(sample, reader, options.top);
  if (recount) for (const entry of entries) recount(entry, entry.group);
  return groups.map((group) => nameExamples(group, ({ id }) => ({ id })));
}
