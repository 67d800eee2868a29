import type { BuildOptions } from 'esbuild';
import manifest from '../../package.json' with { type: 'json' };

/** What the root package installs and does not copy: libraries that load files of their own or have no licence file. */
export const INSTALLED = Object.keys(manifest.dependencies);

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
