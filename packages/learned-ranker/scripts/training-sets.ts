import { analyze, firstStart, nounPhrases } from '@keygist/core';
import { documentFrequencies, textOf } from '@keygist/core/internal';
import { type KeyphraseRecord, readCorpus, type SummaryRecord } from '@keygist/corpora';
import { englishTagger } from '@keygist/tagger-en';

/**
 * Stories, meetings and everyday prose have no labelled keyphrases, and news only very generous ones. The noun phrases
 * of people's summaries stand in: where there are several, those that half of them use.
 */
function labelBySummaries(record: SummaryRecord): KeyphraseRecord {
  const lists = record.summaries.map((text) => {
    const summary = analyze(text.replaceAll('\n', '\n\n'));
    const phrases = nounPhrases(summary, englishTagger);
    return Array.from(phrases.lengths, (length, phrase) =>
      textOf(summary, firstStart(phrases, phrase), firstStart(phrases, phrase) + length).toLowerCase(),
    );
  });
  const shared = [...documentFrequencies(lists)].filter(([, count]) => 2 * count >= lists.length);
  return { ...record, keyphrases: shared.map(([phrase]) => phrase) };
}

/** At most `most` of a file's records, evenly spread, with their labels. */
export function readLabelled(file: string, most = Infinity): KeyphraseRecord[] {
  const all = readCorpus<KeyphraseRecord & SummaryRecord>(file);
  const step = Math.max(1, all.length / most);
  const records = Array.from({ length: Math.min(most, all.length) }, (_, at) => all[Math.floor(at * step)]);
  return file.startsWith('keyphrases/') ? records : records.map(labelBySummaries);
}
