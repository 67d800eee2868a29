import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

const COMMAND = fileURLToPath(new URL('../../cli/dist/main.js', import.meta.url));

export interface Upload {
  name: string;
  buffer: Buffer;
}

export const file = (name: string, content: string | Uint8Array): Upload => ({ name, buffer: Buffer.from(content) });

export const sampleFile = (path: string) =>
  file(basename(path), readFileSync(new URL(`../../../samples/${path}`, import.meta.url)));

/** A folder of these files, which lasts as long as the test. */
export function folderOf(...files: Upload[]) {
  const folder = mkdtempSync(join(tmpdir(), 'keygist-page-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const { name, buffer } of files) writeFileSync(join(folder, name), buffer);
  return folder;
}

/** What a shell prints for the script, in which `keygist` is the built command. */
export function run(script: string, cwd: string) {
  const { stdout, stderr, status } = spawnSync('sh', ['-ec', `keygist() { node "$0" "$@"; }\n${script}`, COMMAND], {
    cwd,
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  return stdout;
}

/** The path of the page that the command writes for these files. */
export function report(command: string, ...files: Upload[]) {
  const folder = folderOf(...files);
  run(`keygist ${command} ${files.map(({ name }) => name).join(' ')} --format html > index.html`, folder);
  return join(folder, 'index.html');
}

/** A CSV file of this many short documents. */
export function manyDocuments(count: number) {
  const things = ['river ferry', 'night train', 'heat pump', 'bus lane'];
  const row = (at: number) =>
    `note ${at + 1},"The ${things[at % 4]} is late again. ${'We like the idea. '.repeat(at % 40)}The ${things[at % 4]} costs too much."\n`;
  return file('notes.csv', `id,text\n${Array.from({ length: count }, (_, at) => row(at)).join('')}`);
}
