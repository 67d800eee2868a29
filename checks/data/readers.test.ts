import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { dataPath, readCorpus } from '@keygist/corpora';
import { expect, it } from 'vitest';
import { keygist } from '../reports/command.js';

const CLI = fileURLToPath(new URL('../../apps/cli/dist/main.js', import.meta.url));
const WITH_TEXT = ['--include-text', '--format', 'jsonl'];

interface Case {
  file: string;
  command?: string;
  args?: string[];
  field?: string;
  has?: string[];
  lacks?: string[];
  refusal?: 'required' | 'allowed';
}

type Row = Record<string, unknown> & { id: string; text: string };

function rowsOf(output: string) {
  return output
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line) as Row);
}

function fieldOf(row: Row, field: string) {
  if (field === 'ids') return `|${row.id}|`;
  if (field === 'rows') return `${row.id} ${row.text}`;
  const value = row[field] ?? '';
  return Array.isArray(value) ? value.map(({ text }) => text).join('\n') : value;
}

it.each(readCorpus<Case>('files/expected.jsonl'))('reads $file', (each) => {
  const { file, command = 'keywords', args = [], field, has = [], lacks = [], refusal } = each;
  const call = [CLI, command, dataPath(`files/${file}`), ...args, ...WITH_TEXT];
  const { status, stdout, stderr } = spawnSync(process.execPath, call, { encoding: 'utf8' });
  const refused = status === 1 && stderr.includes(file);
  // A broken line is named, and so ends the run with 1 too, though the file is not refused.
  const namesLine = refused && stderr.includes(`${file}:1:`);
  if (refusal === 'required') expect(refused, stderr).toBe(true);
  else expect(status === 0 || namesLine || (refusal === 'allowed' && refused), stderr).toBe(true);
  const found = field
    ? rowsOf(stdout)
        .map((row) => fieldOf(row, field))
        .join('\n')
    : '';
  for (const text of has) expect(found).toContain(text);
  for (const text of lacks) expect(found).not.toContain(text);
});

function shinglesOf(text: string) {
  const words = text.match(/[\p{L}\p{N}_]+/gu) ?? [];
  const counts = new Map<string, number>();
  for (let start = 0; start < Math.max(1, words.length - 3); start++) {
    const shingle = words.slice(start, start + 4).join(' ');
    counts.set(shingle, (counts.get(shingle) ?? 0) + 1);
  }
  return counts;
}

const sum = (values: Iterable<number>) => [...values].reduce((a, b) => a + b, 0);

it('finds the article of real web pages, and loses half of none', { timeout: 300_000 }, () => {
  const articles = JSON.parse(readFileSync(dataPath('pages/articles.json'), 'utf8')) as Record<string, string>;
  const rows = rowsOf(keygist(['keywords', dataPath('pages/html'), '--method', 'rake', ...WITH_TEXT]));
  const scores = rows.map(({ id, text }) => {
    const [found, wanted] = [text, articles[basename(id, '.html.gz')]].map(shinglesOf);
    const shared = sum([...wanted].map(([shingle, count]) => Math.min(count, found.get(shingle) ?? 0)));
    return { precision: shared / sum(found.values()), recall: shared / sum(wanted.values()) };
  });
  const recalls = scores.map(({ recall }) => 100 * recall);
  const precision = (100 * sum(scores.map((score) => score.precision))) / rows.length;
  const recall = sum(recalls) / rows.length;
  const f1 = (2 * precision * recall) / (precision + recall);
  const figures = { precision, recall, f1, lowestRecall: Math.min(...recalls) };
  console.log(
    Object.entries(figures)
      .map(([name, value]) => `${name} ${value.toFixed(1)}`)
      .join(', '),
  );
  expect(rows).toHaveLength(Object.keys(articles).length);
  expect(f1).toBeGreaterThan(95);
  expect(figures.lowestRecall).toBeGreaterThan(50);
});
