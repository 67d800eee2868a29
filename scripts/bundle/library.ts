import { build } from 'esbuild';
import { moveModelsOut } from './models.js';
import { COMMONJS, OPTIONS } from './options.js';
import { splitOff } from './parts.js';
import { useVendored } from './vendor.js';

const MODULE = { ...OPTIONS, format: 'esm', outExtension: { '.js': '.mjs' } } as const;

/** Bundles `keygist`, `keygist/en` and `keygist/readers`. They load the same parts as the command. */
export async function bundleLibrary(): Promise<void> {
  await build({
    ...MODULE,
    entryPoints: ['packages/all/dist/index.js', 'packages/all/dist/en.js'],
    outdir: 'dist',
    plugins: [splitOff('./parts')],
  });
  await build({
    ...COMMONJS,
    platform: 'node',
    entryPoints: ['packages/readers/dist/index.js'],
    outfile: 'dist/readers.js',
    plugins: [useVendored, splitOff('./parts'), moveModelsOut],
  });
  // In a browser the readers' libraries have other builds, and each format stays a chunk of its own.
  await build({
    ...MODULE,
    entryPoints: { readers: 'packages/readers/dist/portable.js' },
    splitting: true,
    outdir: 'dist/browser',
  });
}
