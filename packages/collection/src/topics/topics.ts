import { pooled } from '@keygist/core/internal';
import { Groups } from '../groups.js';
import { candidatesOf } from './candidates.js';
import { cover } from './cover.js';
import { wordingFor } from './examples.js';
import type { GroupedText, Sample } from './sample.js';
import { type Reader, Survey } from './survey.js';

export interface Topic<Source = { id: unknown }> {
  /** The phrase, as the group's texts most often word it. */
  text: string;
  /** What it adds to the topics before it. */
  score: number;
  /** How many of the group's texts hold it, in any inflection. */
  documents: number;
  /** A typical one of them. A long one is cut to the sentence that holds the phrase. */
  example: Source & { text: string };
}

export interface GroupTopics<Source = { id: unknown }> {
  /** The value that its texts share, if they were grouped. */
  group?: unknown;
  documents: number;
  topics: Topic<Source>[];
}

export interface FoundTopics<Item, Source> {
  readonly groups: GroupTopics<Source>[];
  /** Given if the sample was not the whole collection. The topics' `documents` are 0 until it has had every text. */
  readonly recount?: (item: Item) => void;
}

/**
 * For each group, up to `top` phrases that set it apart from the other groups and together cover it. `cite` names the
 * text that an example is from.
 */
export function findTopics<Item extends GroupedText, Source>(
  sample: Sample<Item>,
  reader: Reader<Item>,
  cite: (item: Item) => Source,
  top = 10,
): FoundTopics<Item, Source> {
  const sampled = sample.groups.sorted();
  const survey = new Survey(
    sampled.map(([, group]) => group),
    reader,
  );
  const { tree } = survey;
  const topicsOf = new Groups(() => new Map<number, Topic<Source>>());
  const groups = survey.groups.map((surveyed, at) => {
    const [group] = sampled[at];
    const word = wordingFor(surveyed.texts, reader);
    const topics = topicsOf.of(group);
    for (const { candidate, score } of cover(candidatesOf(survey, surveyed), surveyed.texts.length, top)) {
      const { text, item, example } = word(candidate);
      const documents = sample.whole ? candidate.holders.length : 0;
      topics.set(candidate.phrase, { text, score, documents, example: { ...cite(item), text: example } });
    }
    return { ...(group !== undefined && { group }), documents: surveyed.size, topics: [...topics.values()] };
  });

  function recount(item: Item): void {
    const topics = topicsOf.of(item.group);
    const { stems } = pooled(() => tree.read(reader.read(item)));
    const held = new Set<Topic<Source> | undefined>();
    tree.forEachIn(stems, (phrase) => held.add(topics.get(phrase)));
    for (const topic of held) if (topic) topic.documents++;
  }

  return { groups, recount: sample.whole ? undefined : recount };
}
