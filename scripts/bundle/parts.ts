/**
 * What most runs never need is kept in files of its own, in `parts/`, or all of it would be parsed at each start. The
 * command and the library share them. Each part holds its own copy of any code that it imports.
 */
import { join } from 'node:path';
import { build, type OnResolveArgs, type Plugin } from 'esbuild';
import { COMMAND_FOLDER, COMMONJS } from './options.js';

/** The packages' CommonJS files are there to `require` things late. Each is a part, and so is what it requires. */
const LATE_LOADER = /packages[\\/][\w-]+[\\/]dist[\\/].*\.cjs$/;
/** The libraries for reading and writing files are parts too, but for those that every run needs. */
const FILE_CODE = /(packages[\\/](readers|render)|apps[\\/]cli)[\\/](dist|src)[\\/]/;
const OCCASIONAL_LIBRARY = /^(?!\.|node:|@keygist\/|commander$|picomatch|@exodus\/bytes\/)/;
const RESOLVING = Symbol();

/** Each part's entry file, by the part's name. */
export type Parts = Map<string, string>;

/** `packages/languages/dist/languages/fr.js` is `languages-fr`. */
export function nameOf(file: string): string {
  const words = file.replace(/^.*[\\/](node_modules|packages)[\\/]@?|\.[cm]?js$/g, '').split(/[\\/]/);
  return [...new Set(words.filter((word) => !['dist', 'index'].includes(word)))].join('-');
}

function isOccasional({ path, importer }: OnResolveArgs): boolean {
  return FILE_CODE.test(importer) && OCCASIONAL_LIBRARY.test(path);
}

/** Leaves the parts out of a bundle, which finds them at `folder`, and notes them in `parts`. */
export function splitOff(folder: string, parts: Parts = new Map()): Plugin {
  return {
    name: 'split-off',
    setup(bundler) {
      // Imported directly, a library's default export would be taken for all of its exports.
      bundler.onLoad({ filter: /./, namespace: 'library' }, ({ path }) => ({
        contents: `export * from '${path}'; export { default } from '${path}';`,
      }));
      bundler.onResolve({ filter: /./, namespace: 'library' }, ({ path }) => ({ path, external: true }));
      bundler.onResolve({ filter: /./ }, async (request) => {
        const { path, kind, importer, resolveDir, pluginData } = request;
        const [occasional, late] = [isOccasional(request), LATE_LOADER.test(importer)];
        if (pluginData === RESOLVING || kind === 'entry-point') return undefined;
        if (!occasional && !late && !/\.cjs$|\/all$/.test(path)) return undefined;
        const { path: file } = await bundler.resolve(path, { kind, resolveDir, pluginData: RESOLVING });
        if (!file || !(occasional || late || LATE_LOADER.test(file))) return undefined;
        parts.set(nameOf(file), file);
        const part = `${folder}/${nameOf(file)}.cjs`;
        return occasional ? { path: part, namespace: 'library' } : { path: part, external: true };
      });
    },
  };
}

/** Writes the parts, and the parts that those load, and gives the files that went into them. */
export async function bundleParts(parts: Parts, written = new Set<string>()): Promise<string[]> {
  const fresh = [...parts].filter(([name]) => !written.has(name));
  if (fresh.length === 0) return [];
  for (const [name] of fresh) written.add(name);
  const { metafile } = await build({
    ...COMMONJS,
    platform: 'node',
    entryPoints: Object.fromEntries(fresh),
    outdir: join(COMMAND_FOLDER, 'parts'),
    outExtension: { '.js': '.cjs' },
    plugins: [splitOff('.', parts)],
  });
  return [...Object.keys(metafile.inputs), ...(await bundleParts(parts, written))];
}
