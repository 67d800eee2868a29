import { join } from 'node:path';
import type { BuildOptions } from 'esbuild';

export const ROOT = join(import.meta.dirname, '../..');
/** The one build of the command, which `keygist` and `@keygist/cli` both ship. */
export const COMMAND_FOLDER = join(ROOT, 'apps/cli/dist');

export const OPTIONS = {
  absWorkingDir: ROOT,
  bundle: true,
  target: 'node20.19',
  // Names stay as they are, for stack traces.
  minifyWhitespace: true,
  // linkedom would use it if it were there.
  external: ['canvas'],
  metafile: true,
  logLevel: 'warning',
} satisfies BuildOptions;

/** Node starts a CommonJS file sooner than an ES module. */
export const COMMONJS = { ...OPTIONS, format: 'cjs' } satisfies BuildOptions;
