import type { TitledText } from '@keygist/core';
import { pooled } from '@keygist/core/internal';
import { Groups } from '../groups.js';
import { candidatesOf } from './candidates.js';
import { cover } from './cover.js';
import { wordingFor } from './examples.js';
import type { PhraseTree } from './phrase-tree.js';
import type { Sample } from './sample.js';
import { type Reader, Survey } from './survey.js';

export interface Topic<Item> {
  /** The phrase, as the group's texts most often word it. */
  text: string;
  /** What it adds to the topics before it. */
  score: number;
  /** How many of the group's texts hold it, in any inflection. */
  documents: number;
  /** A typical one of them, and its text, which if long is cut to a sentence. */
  example: { item: Item; text: string };
}

export interface GroupTopics<Item> {
  group: unknown;
  documents: number;
  topics: Topic<Item>[];
}

export interface FoundTopics<Item> {
  readonly groups: GroupTopics<Item>[];
  /** Given if the sample was not the whole collection. The topics' `documents` are 0 until it has had every text. */
  readonly recount?: (item: Item, group?: unknown) => void;
}

function recounter<Item>(
  tree: PhraseTree,
  reader: Reader<Item>,
  topicsOf: Groups<Map<number, Topic<Item>>>,
): FoundTopics<Item>['recount'] {
  return (item, group) => {
    const topics = topicsOf.of(group);
    const held = new Set<Topic<Item> | undefined>();
    tree.forEachIn(
      pooled(() => tree.read(reader.read(item)).stems),
      (phrase) => held.add(topics.get(phrase)),
    );
    for (const topic of held) if (topic) topic.documents++;
  };
}

/** For each group, up to `top` phrases that set it apart from the other groups and together cover it. */
export function findTopics<Item extends TitledText>(
  sample: Sample<Item>,
  reader: Reader<Item>,
  top = 10,
): FoundTopics<Item> {
  const sampled = sample.groups.sorted();
  const survey = new Survey(
    sampled.map(([, group]) => group),
    reader,
  );
  const topicsOf = new Groups(() => new Map<number, Topic<Item>>());
  const groups = survey.groups.map((surveyed, at) => {
    const [group] = sampled[at];
    const word = wordingFor(surveyed.texts, reader);
    const topics = cover(candidatesOf(survey, surveyed), surveyed.texts.length, top).map(({ candidate, score }) => {
      const { text, item, example } = word(candidate);
      const topic = {
        text,
        score,
        documents: sample.whole ? candidate.holders.length : 0,
        example: { item, text: example },
      };
      topicsOf.of(group).set(candidate.phrase, topic);
      return topic;
    });
    return { group, documents: surveyed.size, topics };
  });
  return { groups, recount: sample.whole ? undefined : recounter(survey.tree, reader, topicsOf) };
}
