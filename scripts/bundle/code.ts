import { basename } from 'node:path';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import manifest from '../../package.json' with { type: 'json' };

const DEFERRED = 'packages/all/dist/deferred.cjs';

const COMMON = {
  bundle: true,
  outdir: 'dist',
  target: 'node20.19',
  external: Object.keys(manifest.dependencies),
  // Node reads and scans every byte at each start. Names stay, for stack traces.
  minifyWhitespace: true,
  metafile: true,
  logLevel: 'warning',
} satisfies BuildOptions;

/** Leaves `deferred.cjs` a file of its own: inlined, all that it can load would be parsed at every start. */
const keepDeferredApart: Plugin = {
  name: 'keep-deferred-apart',
  setup: (bundler) => bundler.onResolve({ filter: /^\.\/deferred\.cjs$/ }, ({ path }) => ({ path, external: true })),
};

/** The command reports the version of the package that it came in. */
const useRootVersion: Plugin = {
  name: 'use-root-version',
  setup: (bundler) =>
    bundler.onLoad({ filter: /apps.cli.package\.json$/ }, () => ({
      contents: JSON.stringify({ version: manifest.version }),
      loader: 'json',
    })),
};

/** Writes `deferred.cjs`, and a file beside it for each workspace module that it requires. */
async function bundleDeferred(): Promise<string[]> {
  const entryPoints: Record<string, string> = {};
  const splitOff: Plugin = {
    name: 'split-off',
    setup: (bundler) =>
      bundler.onResolve({ filter: /^[@\w]/ }, async ({ path, kind, importer, resolveDir }) => {
        if (!importer || path in manifest.dependencies) return undefined;
        const name = `deferred/${path.replace('@keygist/', '').replace('/', '-')}`;
        entryPoints[name] = (await bundler.resolve(path, { kind, resolveDir })).path;
        return { path: `./${name}.cjs`, external: true };
      }),
  };
  const options = { ...COMMON, format: 'cjs', outExtension: { '.js': '.cjs' } } satisfies BuildOptions;
  await build({ ...options, entryPoints: { [basename(DEFERRED, '.cjs')]: `./${DEFERRED}` }, plugins: [splitOff] });
  return Object.keys((await build({ ...options, entryPoints })).metafile.inputs);
}

/** Bundles the library and the command line, and gives the files that went into them. */
export async function bundleCode(): Promise<string[]> {
  const library = await build({
    ...COMMON,
    entryPoints: ['packages/all/dist/index.js'],
    format: 'esm',
    plugins: [keepDeferredApart],
  });
  const command = await build({
    ...COMMON,
    entryPoints: ['apps/cli/dist/main.js', 'apps/cli/dist/worker.js'],
    format: 'esm',
    platform: 'node',
    splitting: true,
    plugins: [keepDeferredApart, useRootVersion],
  });
  return [...Object.keys({ ...library.metafile.inputs, ...command.metafile.inputs }), ...(await bundleDeferred())];
}
