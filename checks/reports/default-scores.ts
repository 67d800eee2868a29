import { readCorpus, type SummaryRecord } from '@keygist/corpora';
import { evaluate, keygist, keyphraseFile } from './command.js';

/** The default's F1@10 on a set's test file. */
export function defaultF1(set: string): number {
  return evaluate(keyphraseFile(`${set}-test`), ['learned']).learned.f1At[10];
}

/** Each record's top ten by the built command. */
export function topTens(records: readonly { text: string; title?: string; language?: string }[]): string[][] {
  const input = records.map(({ text, title, language }) => JSON.stringify({ text, title, language })).join('\n');
  const output = keygist(['keywords', '--top', '10', '--input-format', 'jsonl', '--format', 'jsonl'], input);
  return output
    .trim()
    .split('\n')
    .map((line) => (JSON.parse(line) as { keywords: { text: string }[] }).keywords.map(({ text }) => text));
}

/** The capitalised word that the summaries use most, among those that the story never writes in lower case. */
function mainName({ text, summaries }: SummaryRecord): string {
  const common = new Set(text.match(/\b\p{Ll}+\b/gu));
  const counts = new Map<string, number>();
  for (const [word] of summaries.join(' ').matchAll(/\p{Lu}\p{L}+/gu)) {
    if (!common.has(word.toLowerCase())) counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  return [...counts].sort(([, one], [, other]) => other - one)[0][0].toLowerCase();
}

/** The share of the test stories whose top ten hold the name that their summaries use most. */
export function storyNameShare(): number {
  const stories = readCorpus<SummaryRecord>('summaries/squality-test');
  const named = topTens(stories).filter((found, at) =>
    found.join(' ').toLowerCase().split(/\P{L}/u).includes(mainName(stories[at])),
  );
  return named.length / stories.length;
}
