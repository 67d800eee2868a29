import { build } from 'esbuild';
import { OPTIONS } from './options.js';
import { splitOff } from './parts.js';

/** Bundles `@keygist/all`, with no Node API. It loads the same parts as the command. */
export async function bundleLibrary(): Promise<void> {
  await build({
    ...OPTIONS,
    entryPoints: ['packages/all/dist/index.js'],
    format: 'esm',
    outfile: 'dist/index.mjs',
    plugins: [splitOff('./parts')],
  });
}
