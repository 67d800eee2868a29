import { build, type BuildOptions, type Plugin } from 'esbuild';
import { DEFERRED, OPTIONS } from './options.js';

const SOURCE = './packages/all/dist';

/** Writes `deferred.cjs`, and a file for each module that it requires. */
async function bundleDeferred(): Promise<string[]> {
  const entryPoints: Record<string, string> = {};
  const splitOff: Plugin = {
    name: 'split-off',
    setup: (bundler) =>
      bundler.onResolve({ filter: /^[@a-z]/ }, async ({ path, kind, importer, resolveDir }) => {
        // Without an importer, the question is the one asked just below.
        if (!importer) return undefined;
        const name = `deferred/${path.replace('@keygist/', '').split('/')[0]}`;
        entryPoints[name] = (await bundler.resolve(path, { kind, resolveDir })).path;
        return { path: `./${name}.cjs`, external: true };
      }),
  };
  const options = {
    ...OPTIONS,
    format: 'cjs',
    outdir: 'dist',
    outExtension: { '.js': '.cjs' },
  } satisfies BuildOptions;
  const builds = [
    await build({ ...options, entryPoints: [`${SOURCE}/${DEFERRED}`], plugins: [splitOff] }),
    await build({ ...options, entryPoints }),
  ];
  return builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
}

/** Bundles `@keygist/all`, with no Node API, and gives the files that went into it. */
export async function bundleLibrary(): Promise<string[]> {
  const { metafile } = await build({
    ...OPTIONS,
    entryPoints: [`${SOURCE}/index.js`],
    external: [DEFERRED],
    format: 'esm',
    outfile: 'dist/index.mjs',
  });
  return [...Object.keys(metafile.inputs), ...(await bundleDeferred())];
}
