import { Groups } from '@keygist/collection';
import type { Extractor } from '@keygist/core';
import { checkOptions, checkOptionsObject } from '@keygist/core/internal';
import type { Sentence } from '@keygist/summarizer';
import { type CollectionRecord, type Entry, entriesOf, GROUP_BY_RULE } from './collection-records.js';
import type { GivenOptions } from './routing.js';
import type { SummaryMethod, SummaryOptions } from './summarize.js';
import { summarizeTogether } from './together.js';

export interface GroupSummary {
  group: unknown;
  /** Each sentence's `id` names its document, whose text its offsets index. */
  sentences: (Sentence & { id: unknown })[];
}

/** One summary of the entries, with the entry that each sentence comes from. Their ids may be any value, and may repeat. */
export function summarizeEntries<One extends Entry>(entries: readonly One[], options: GivenOptions): [One, Sentence][] {
  // Of two equal texts the one with the lesser id is named, which holds in any order of rows.
  const byKey = new Map(entries.map((entry, at) => [`${JSON.stringify(entry.id)}\0${at}`, entry]));
  const sources = [...byKey].map(([id, { title, text, language }]) => ({ id, title, text, language }));
  return summarizeTogether(sources, options as SummaryOptions).map(({ id, ...sentence }) => [
    byKey.get(id as string) as One,
    sentence,
  ]);
}

/** One summary for each value of the records' field `groupBy`. */
export function summarizeGroups<Method extends SummaryMethod | Extractor = 'learned'>(
  records: Iterable<CollectionRecord>,
  options: SummaryOptions<Method> & { readonly groupBy: string },
): GroupSummary[];
export function summarizeGroups(
  records: Iterable<CollectionRecord>,
  given: GivenOptions & { groupBy: string },
): GroupSummary[] {
  checkOptionsObject('summarizeGroups', given);
  const { groupBy = null, ...options } = given;
  checkOptions('summarizeGroups', { groupBy }, { groupBy: GROUP_BY_RULE });
  const groups = new Groups<Entry[]>(() => []);
  for (const entry of entriesOf(records, given.groupBy)) groups.of(entry.group).push(entry);
  return groups.sorted().map(([group, entries]) => ({
    group,
    sentences: summarizeEntries(entries, options).map(([{ id }, sentence]) => ({ id, ...sentence })),
  }));
}
