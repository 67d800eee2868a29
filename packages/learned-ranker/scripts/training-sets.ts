import { analyze, firstStart, nounPhrases } from '@keygist/core';
import { documentFrequencies, textOf } from '@keygist/core/internal';
import { type KeyphraseRecord, readCorpus, type SummaryRecord } from '@keygist/corpora';
import { englishTagger } from '@keygist/tagger-en';

type Entry = KeyphraseRecord & SummaryRecord;

function nounPhrasesOf(text: string): string[] {
  const document = analyze(text.replaceAll('\n', '\n\n'));
  const phrases = nounPhrases(document, englishTagger);
  return Array.from(phrases.lengths, (length, phrase) =>
    textOf(document, firstStart(phrases, phrase), firstStart(phrases, phrase) + length).toLowerCase(),
  );
}

/**
 * Stories, meetings and everyday prose have no labelled keyphrases, and news only very generous ones. The noun phrases
 * of people's summaries stand in: where there are several, those that half of them use.
 */
function labelBySummaries(record: Entry): KeyphraseRecord {
  const counts = documentFrequencies<string>(record.summaries.map(nounPhrasesOf));
  const shared = [...counts].filter(([, count]) => 2 * count >= record.summaries.length);
  return { ...record, keyphrases: shared.map(([phrase]) => phrase) };
}

/**
 * A forum's tags are single words, and would teach that a message is never about a longer phrase. The noun phrases of
 * a question's title stand in. Every other one gets its first sentence for a title, as a mail has its subject.
 */
function labelByTitle({ id, title = '', text }: Entry, at: number): KeyphraseRecord {
  const cut = at % 2 ? text.search(/(?<=[.?!])\s/) + 1 : 0;
  return { id, title: text.slice(0, cut), text: text.slice(cut), keyphrases: nounPhrasesOf(title) };
}

/** Summaries and titles name much in passing, by one word. What they name by several is more often a topic. */
function withCompoundsOnly(record: KeyphraseRecord): KeyphraseRecord {
  return { ...record, keyphrases: record.keyphrases.filter((phrase) => phrase.includes(' ')) };
}

/** Where each kind of source is read from, and how it gets its labels. */
const KINDS: Record<string, readonly [folder: string, label: (entry: Entry, at: number) => KeyphraseRecord]> = {
  keyphrases: ['keyphrases', (entry) => entry],
  summaries: ['summaries', labelBySummaries],
  compounds: ['summaries', (entry) => withCompoundsOnly(labelBySummaries(entry))],
  titles: ['keyphrases', (entry, at) => withCompoundsOnly(labelByTitle(entry, at))],
};

/** At most `most` records of `KIND/NAME`, evenly spread, with their labels. */
export function readLabelled(source: string, most = Infinity): KeyphraseRecord[] {
  const [kind, name] = source.split('/');
  const [folder, label] = KINDS[kind];
  const all = readCorpus<Entry>(`${folder}/${name}`);
  const step = Math.max(1, all.length / most);
  return Array.from({ length: Math.min(most, all.length) }, (_, at) => label(all[Math.floor(at * step)], at));
}
