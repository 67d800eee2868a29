/** Folders outside the checkout, and commands run in them as a user would run them. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll } from 'vitest';
import { ROOT } from './workspace.js';

export interface RunOptions {
  input?: string;
  env?: Record<string, string>;
}

export interface Outcome {
  status: number | null;
  stdout: string;
  stderr: string;
}

const ADDED_BY_TOOLS = /^(npm_(?!config_(registry|cache|userconfig))|pnpm_|INIT_CWD|NODE_PATH|NODE_ENV|VITEST|TURBO)/;

/** Without what the package manager and the test runner have added, so that nothing is found through the checkout. */
export const USER_ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !ADDED_BY_TOOLS.test(name))),
  PATH: (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  NO_COLOR: '1',
};

/** Lets a clone reuse what the checkout has built, where a build from nothing is not the point. */
export const SHARED_CACHE = { TURBO_CACHE_DIR: join(ROOT, '.turbo/cache') };

/** Runs a shell script, which stops at its first failure. */
export async function attempt(cwd: string, script: string, { input, env }: RunOptions = {}): Promise<Outcome> {
  const child = spawn('bash', ['-e', '-o', 'pipefail', '-c', script], { cwd, env: { ...USER_ENV, ...env } });
  // A script may end without reading its input.
  child.stdin.on('error', () => undefined).end(input);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { status, stdout, stderr };
}

/** The standard output of a script that must succeed. */
export async function run(cwd: string, script: string, options?: RunOptions): Promise<string> {
  const { status, stdout, stderr } = await attempt(cwd, script, options);
  if (status !== 0) throw new Error(`${script}\nended with status ${status}:\n${stdout}${stderr}`);
  return stdout;
}

/** An empty folder that lasts as long as the test file. */
export function scratchFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'keygist-')));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Makes `folder/keygist`, a git repository of the checkout's files as they are now, committed or not. */
export async function cloneInto(folder: string): Promise<string> {
  const clone = join(folder, 'keygist');
  const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  for (const file of execFileSync('git', listing, { cwd: ROOT, encoding: 'utf8' }).split('\0')) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(clone, file));
  }
  await run(
    clone,
    `git init --quiet --initial-branch=main
    git add --all
    git -c user.name=keygist -c user.email= -c commit.gpgsign=false commit --quiet --message=Copy`,
  );
  return clone;
}

/** Makes an empty project, beside any clone in the same folder. */
export function projectIn(folder: string, name: string): string {
  const project = join(folder, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), JSON.stringify({ name, private: true, type: 'module' }));
  return project;
}

/** What an ES module prints in a project. */
export function runModule(project: string, code: string): Promise<string> {
  return run(project, 'node --input-type=module', { input: code });
}

/** The errors that a strict tsc finds in a module of a project, and in every declaration file that it reaches. */
export async function typeErrors(project: string, code: string): Promise<string> {
  writeFileSync(join(project, 'typed.ts'), code);
  const tsc = join(ROOT, 'node_modules/@typescript/native/bin/tsc');
  const { stdout, stderr } = await attempt(project, `node '${tsc}' --noEmit --strict --module nodenext typed.ts`);
  return stdout + stderr;
}
