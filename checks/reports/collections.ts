// Measures the commands on collections. Run it to print the figures of docs/accuracy.md.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { GroupTopics, Keyword, Sentence } from '@keygist/all';
import { dataPath, type KeyphraseRecord, readCorpus } from '@keygist/corpora';
import { evaluateKeywords } from '@keygist/evaluate';
import { porterStem } from '@keygist/rouge';
import { keygist, keyphraseFile } from './command.js';

function rowsOf<Row>(args: readonly string[]): Row[] {
  const lines = keygist([...args, '--format', 'jsonl', '--jobs', '1'])
    .trimEnd()
    .split('\n');
  return lines.map((line) => JSON.parse(line) as Row);
}

function stemsOf(text: string): string[] {
  return (text.toLowerCase().match(/[a-z0-9]+/g) ?? []).map(porterStem);
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

function countsOf(values: readonly string[]): number[] {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts.values()];
}

/**
 * For five topics of each group of bank questions. `pick` is the F1 with which holding one of them finds the group's
 * texts among all, and `name` is the share of the words of the group's name that they hold.
 */
export function topicFigures(split: string): { pick: number; name: number; phrases: string[] } {
  const set = `collections/banking77-${split}`;
  const lineOf = (text: string): string => ` ${stemsOf(text).join(' ')} `;
  const texts = readCorpus<{ group: string; text: string }>(set).map(({ group, text }) => ({
    group,
    line: lineOf(text),
  }));
  const groups = rowsOf<GroupTopics>(['topics', dataPath(`${set}.jsonl.gz`), '--group-by', 'group', '--top', '5']);
  const picks = groups.map(({ group, documents, topics }) => {
    const phrases = topics.map(({ text }) => lineOf(text));
    const picked = texts.filter(({ line }) => phrases.some((phrase) => line.includes(phrase)));
    return (2 * picked.filter((text) => text.group === group).length) / (picked.length + documents);
  });
  const names = groups.map(({ group, topics }) => {
    const held = topics.flatMap(({ text }) => stemsOf(text));
    return mean(stemsOf(group as string).map((stem) => Number(held.includes(stem))));
  });
  return {
    pick: mean(picks),
    name: mean(names),
    phrases: groups.flatMap(({ topics }) => topics.map(({ text }) => text)),
  };
}

/** Shares of the blog's posts: those with its commonest tag, and those with a description that five or more have. */
export function blogFigures(flags: readonly string[]): {
  commonestTag: number;
  respelledTags: number;
  stockDescriptions: number;
} {
  const folder = mkdtempSync(join(tmpdir(), 'keygist-'));
  try {
    execFileSync('tar', ['xzf', dataPath('collections/rust-blog.tar.gz'), '-C', folder]);
    const posts = rowsOf<{ keywords: Keyword[] }>(['keywords', folder, '--top', '5', ...flags]);
    const tags = posts.flatMap(({ keywords }) => keywords.map(({ text }) => text));
    // A final s is a plural's only after three letters, which keeps iOS apart from io.
    const keyOf = (tag: string): string => tag.toLowerCase().replace(/(?<=[a-z]{3})s\b|[ -]/g, '');
    const descriptions = rowsOf<{ sentences: Sentence[] }>(['summarize', folder, '--sentences', '1', ...flags]);
    const shared = countsOf(descriptions.map(({ sentences }) => (sentences[0]?.text ?? '').replace(/\P{L}+/gu, ' ')));
    return {
      commonestTag: Math.max(...countsOf(tags.map(keyOf))) / posts.length,
      respelledTags: countsOf([...new Set(tags)].map(keyOf)).filter((spellings) => spellings > 1).length,
      stockDescriptions: shared.reduce((sum, count) => sum + (count >= 5 ? count : 0), 0) / posts.length,
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** F1@10 on thesis abstracts, which share little and so have nothing to gain. */
export function thesisF1(flags: readonly string[]): number {
  const rows = rowsOf<{ keywords: Keyword[] }>(['keywords', keyphraseFile('papyrus-en-test'), '--top', '10', ...flags]);
  const records = readCorpus<KeyphraseRecord>('keyphrases/papyrus-en-test');
  const found = new Map(records.map((record, at) => [record, rows[at].keywords]));
  return evaluateKeywords(records, (record) => found.get(record) ?? []).f1At[10];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { pick, name } = topicFigures('test');
  const figures = (flags: string[]): object => ({ ...blogFigures(flags), thesisF1: thesisF1(flags) });
  console.table({ plain: figures([]), '--collection': figures(['--collection']) });
  console.table({ topics: { pick, name } });
}
