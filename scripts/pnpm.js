// Plain JavaScript, like the scripts that import it, because they run before anything is installed.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';

export const ROOT = join(import.meta.dirname, '..');

const { packageManager } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

/** Standard input and output stay free for the caller: all that the tool prints goes to standard error. */
export const ASIDE = /** @type {import('node:child_process').StdioOptions} */ (['ignore', 2, 2]);

/**
 * Runs the pinned pnpm, which installs the dependencies first if it has to. A failure ends this process too.
 * @param {string[]} args
 * @param {import('node:child_process').StdioOptions} stdio
 * @returns {string} its standard output, if that is piped
 */
export function pnpm(args, stdio) {
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: '1', TURBO_TELEMETRY_MESSAGE_DISABLED: '1' };
  const { status, stdout, error } = spawnSync('npx', ['-y', packageManager, ...args], {
    cwd: ROOT,
    env,
    stdio,
    encoding: 'utf8',
    maxBuffer: Infinity,
    shell: process.platform === 'win32',
  });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
  return stdout;
}

/**
 * @param {string[]} args tasks and flags
 * @param {import('node:child_process').StdioOptions} stdio
 * @returns {void}
 */
export function turbo(args, stdio) {
  pnpm(['exec', 'turbo', 'run', ...args], stdio);
}
