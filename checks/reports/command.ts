import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { dataPath } from '@keygist/corpora';
import type { KeywordScores } from '@keygist/evaluate';

const CLI = fileURLToPath(new URL('../../apps/cli/dist/main.js', import.meta.url));

/** The ensemble paper's sets. */
export const SETS = { I: 'inspec-test', II: 'inspec-dev', III: 'inspec-train' };

/** The options that come closest to the paper's set-up. */
export const paperSetUp = (): string[] => ['--stopwords', dataPath('fox-stoplist.txt'), '--tagger', 'en-pos'];

/** Runs the built command, and gives what it prints. */
export function keygist(args: readonly string[], input?: string): string {
  return execFileSync(process.execPath, [CLI, ...args], { input, encoding: 'utf8', maxBuffer: Infinity });
}

export function keyphraseFile(set: string): string {
  return dataPath(`keyphrases/${set}.jsonl.gz`);
}

/** `keygist eval keywords` on a file or folder: each method's scores by name. */
export function evaluate(
  data: string,
  methods: readonly string[],
  options: readonly string[] = [],
): Record<string, KeywordScores> {
  const output = keygist(['eval', 'keywords', data, '--method', methods.join(), '--format', 'json', ...options]);
  return Object.fromEntries(
    (JSON.parse(output) as (KeywordScores & { method: string })[]).map((row) => [row.method, row]),
  );
}

/** The scores on inspec-test of a model that `keygist train keywords` fits to inspec-train, and the seconds it took. */
export function trainOnInspec(): { scores: KeywordScores; seconds: number } {
  const folder = mkdtempSync(join(tmpdir(), 'keygist-'));
  try {
    const model = join(folder, 'model.json');
    const start = performance.now();
    keygist(['train', 'keywords', keyphraseFile('inspec-train'), '--out', model]);
    const seconds = (performance.now() - start) / 1000;
    return { scores: evaluate(keyphraseFile('inspec-test'), ['learned'], ['--model', model]).learned, seconds };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
