import { spawn, spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url));
const SAMPLES = fileURLToPath(new URL('../../../samples', import.meta.url));

export const sample = (name: string) => join(SAMPLES, name);
export const jsonl = (records: object[]) => records.map((record) => `${JSON.stringify(record)}\n`).join('');
export const rowsOf = (output: string) =>
  output
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
export const textsOf = (items: { text: string }[]) => items.map(({ text }) => text);

/** Runs the built program to its end, in `samples/` unless told otherwise. */
export function keygist(line: string, { input = '', cwd = SAMPLES, ...more }: SpawnSyncOptions = {}) {
  const args = [MAIN, ...line.split(' ').filter(Boolean)];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    input,
    cwd,
    encoding: 'utf8',
    maxBuffer: 1e8,
    ...more,
  });
  return { status, stdout, stderr };
}

/** Starts the built program with its standard input left open. */
export function start(line: string, cwd = SAMPLES) {
  const child = spawn(process.execPath, [MAIN, ...line.split(' ')], { cwd });
  const seen = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => (seen[name] += text));
  }
  child.stdin.on('error', () => undefined);
  onTestFinished(() => void child.kill());
  const ended = new Promise<typeof seen & { status: number | null; signal: string | null }>((resolve) =>
    child.on('close', (status, signal) => resolve({ ...seen, status, signal })),
  );
  return { child, ended };
}

/** A scratch folder that holds the files. */
export function folder(files: Record<string, string>) {
  const root = mkdtempSync(join(tmpdir(), 'keygist-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return root;
}
