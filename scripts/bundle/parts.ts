/**
 * What most runs never need is kept in files of its own, in `parts/`, or all of it would be parsed at each start. The
 * command and the library share them. Each holds its own copy of any code that it imports.
 */
import { join } from 'node:path';
import { build, type OnResolveArgs, type Platform, type Plugin } from 'esbuild';
import { COMMAND_FOLDER, COMMONJS } from './options.js';
import { useVendored } from './vendor.js';

/** The packages' CommonJS files are there to `require` things late. */
const LATE_LOADER = /packages[\\/][\w-]+[\\/]dist[\\/].*\.cjs$/;
const READER = /packages[\\/]readers[\\/]dist/;
const RESOLVING = Symbol();

/** Each part's entry file, by its name. */
export type Parts = Record<string, string>;

function isDeferred({ kind, importer }: OnResolveArgs): boolean {
  return LATE_LOADER.test(importer) || (kind === 'dynamic-import' && READER.test(importer));
}

/** `packages/languages/dist/languages/fr.js` is `languages-fr`. */
function nameOf(file: string): string {
  const words = file.replace(/^.*[\\/](node_modules|packages)[\\/]@?|\.[cm]?js$/g, '').split(/[\\/]/);
  return [...new Set(words.filter((word) => !['dist', 'index'].includes(word)))].join('-');
}

/** Leaves the parts out of a bundle, which finds them at `folder`, and notes them in `parts`. */
export function splitOff(folder: string, parts: Parts = {}): Plugin {
  return {
    name: 'split-off',
    setup(bundler) {
      // `import()` of a file would start Node's loader of ES modules, and scan the file for its exports.
      bundler.onLoad({ filter: /./, namespace: 'part' }, ({ path }) => ({
        contents: `module.exports = require(${JSON.stringify(path)});`,
      }));
      bundler.onResolve({ filter: /./, namespace: 'part' }, ({ path }) => ({ path, external: true }));
      bundler.onResolve({ filter: /./ }, async (request) => {
        const { path, kind, resolveDir, pluginData } = request;
        if (pluginData === RESOLVING || kind === 'entry-point') return undefined;
        if (!isDeferred(request) && !/\.cjs$|\/all$/.test(path)) return undefined;
        const found = await bundler.resolve(path, { kind, resolveDir, pluginData: RESOLVING });
        if (found.external || !found.path || !(isDeferred(request) || LATE_LOADER.test(found.path))) return undefined;
        parts[nameOf(found.path)] = found.path;
        const part = `${folder}/${nameOf(found.path)}.cjs`;
        return kind === 'dynamic-import' ? { path: part, namespace: 'part' } : { path: part, external: true };
      });
    },
  };
}

/** Writes the parts, and the parts that those load, and gives the files that went into them. */
export async function bundleParts(parts: Parts, written = new Set<string>()): Promise<string[]> {
  const fresh = Object.entries(parts).filter(([name]) => !written.has(name));
  if (fresh.length === 0) return [];
  for (const [name] of fresh) written.add(name);
  const further: Parts = {};

  async function bundleFor(platform: Platform, entries: [string, string][]): Promise<string[]> {
    const { metafile } = await build({
      ...COMMONJS,
      platform,
      entryPoints: Object.fromEntries(entries),
      outdir: join(COMMAND_FOLDER, 'parts'),
      outExtension: { '.js': '.cjs' },
      plugins: [useVendored, splitOff('.', further)],
    });
    return Object.keys(metafile.inputs);
  }

  // The library's parts must suit a browser too.
  const forReaders = fresh.filter(([, file]) => READER.test(file));
  const forLibrary = fresh.filter(([, file]) => !READER.test(file));
  const inputs = await Promise.all([bundleFor('node', forReaders), bundleFor('browser', forLibrary)]);
  return [...inputs.flat(), ...(await bundleParts(further, written))];
}
