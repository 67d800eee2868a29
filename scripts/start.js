/** Runs the command line in the caller's folder, building it first if it is missing or out of date. */
import { existsSync, readdirSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';
import { pathToFileURL } from 'node:url';
import { ASIDE, ROOT, turbo } from './pnpm.js';

const MAIN = join(ROOT, 'dist/main.js');
const SOURCES = ['package.json', 'pnpm-lock.yaml', 'tsconfig.base.json', 'scripts', 'packages', 'apps/cli'];
const NOT_SOURCES = ['node_modules', 'dist', 'test', '.turbo'];

/** @type {(path: string) => number} */
function lastChange(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  const names = readdirSync(path).filter((name) => !NOT_SOURCES.includes(name));
  return Math.max(0, ...names.map((name) => lastChange(join(path, name))));
}

// Asking turbo would take many times as long as the command itself.
const changed = Math.max(...SOURCES.map((source) => lastChange(join(ROOT, source))));
if (changed >= lastChange(MAIN) || !existsSync(join(ROOT, 'node_modules'))) {
  console.error('keygist: building. The first time takes about a minute.');
  turbo(['bundle'], ASIDE);
  // Files that turbo restores from its cache may be older than their sources.
  utimesSync(MAIN, new Date(), new Date());
}

process.chdir(process.env.INIT_CWD ?? '.');
await import(pathToFileURL(MAIN).href);
