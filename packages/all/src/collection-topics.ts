import { findTopics, type GroupTopics, type Reader, Sample } from '@keygist/collection';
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
  languageFor(options.language);
  taggerFor(tagger);
  return {
    read({ title, text, language }) {
      const document = read({ title, text }, options.language ?? language);
      return stopwords ? analyze(document, { stopwords }) : document;
    },
    keywordsOf: (document) => keywords(document, { tagger, top: KEYWORDS }),
    taggerOf: (document) =>
      taggerOn(document, tagger) ?? (document.language.code === englishTagger.language ? englishTagger : undefined),
  };
}

/** What the texts are about. With `groupBy`, there is a result for each group, and otherwise exactly one. */
export function topics(records: Iterable<string | CollectionRecord>, options: TopicOptions = {}): GroupTopics[] {
  const reader = topicReader(options);
  const entries = entriesOf(records, options.groupBy);
  const sample = new Sample<Entry>(options.groupBy !== undefined);
  for (const entry of entries) sample.add(entry);
  const { groups, recount } = findTopics(sample, reader, ({ id }: Entry) => ({ id }), options.top);
  if (recount) entries.forEach(recount);
  return groups;
}
