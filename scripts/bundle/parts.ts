/**
 * The library's calls are synchronous, so it loads languages, taggers and the detector by a late `require` in a CommonJS
 * file. Each such file, and each module that it requires, becomes a file in `parts/`, which the command shares.
 */
import { join } from 'node:path';
import { build, type Plugin } from 'rolldown';
import { COMMAND_FOLDER, commonJsIn, inputsOf, OPTIONS } from './options.js';

const LATE_LOADER = /packages[\\/](?!readers)[\w-]+[\\/]dist[\\/].*\.cjs$/;

/** `packages/languages/dist/languages/fr.js` is `languages-fr`. */
export function nameOf(file: string): string {
  const words = file.replace(/^.*[\\/](node_modules|packages)[\\/]@?|\.[cm]?js$/g, '').split(/[\\/]/);
  return [...new Set(words.filter((word) => !['dist', 'index'].includes(word)))].join('-');
}

/** Leaves the parts out of a bundle, which finds them at `folder`. Their entry files are added to `parts`. */
export function splitOff(folder: string, parts = new Set<string>(), alsoBuild = false): Plugin {
  return {
    name: 'split-off',
    async resolveId(source, importer = '', { kind }) {
      const late = LATE_LOADER.test(importer);
      if (!importer || !(late || /\.cjs$|\/all$/.test(source))) return null;
      const { id = '' } = (await this.resolve(source, importer, { kind })) ?? {};
      if (!id || !(late || LATE_LOADER.test(id))) return null;
      if (alsoBuild && !parts.has(id)) this.emitFile({ type: 'chunk', id, fileName: `${nameOf(id)}.cjs` });
      parts.add(id);
      return { id: `${folder}/${nameOf(id)}.cjs`, external: true };
    },
  };
}

/** Writes the parts, and the parts that those load, and gives the files that went into them. */
export async function bundleParts(parts: Set<string>): Promise<string[]> {
  return inputsOf(
    await build({
      ...OPTIONS,
      input: Object.fromEntries([...parts].map((file) => [nameOf(file), file])),
      preserveEntrySignatures: 'strict',
      plugins: [splitOff('.', parts, true)],
      output: commonJsIn(join(COMMAND_FOLDER, 'parts'), 'cjs'),
    }),
  );
}
