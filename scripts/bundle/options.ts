import type { BuildOptions } from 'esbuild';

/** How `@keygist/all` imports what it loads on demand. It stays a file of its own, or all of that would be parsed. */
export const DEFERRED = './deferred.cjs';

export const OPTIONS = {
  bundle: true,
  target: 'node20.19',
  // Names stay as they are, for stack traces.
  minifyWhitespace: true,
  metafile: true,
  logLevel: 'warning',
} satisfies BuildOptions;
