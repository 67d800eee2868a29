import { join } from 'node:path';
import type { BuildOptions, OutputOptions, RolldownOutput } from 'rolldown';

export const ROOT = join(import.meta.dirname, '../..');
/** The one build of the command, which `keygist` and `@keygist/cli` both ship. */
export const COMMAND_FOLDER = join(ROOT, 'apps/cli/dist');

export const OPTIONS = {
  cwd: ROOT,
  // Code that an entry shares with its chunks stays in the entry's file.
  preserveEntrySignatures: 'allow-extension',
  checks: { pluginTimings: false },
} satisfies BuildOptions;

/** Functions keep their names, for stack traces and profiles. */
const OUTPUT = { minify: { compress: false, mangle: { toplevel: false } } } satisfies OutputOptions;

export function modulesIn(dir: string): OutputOptions {
  return { ...OUTPUT, dir, entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' };
}

/** Node starts a CommonJS file sooner than an ES module. */
export function commonJsIn(dir: string, extension: string): OutputOptions {
  const names = { entryFileNames: `[name].${extension}`, chunkFileNames: `[name].${extension}` };
  return { ...OUTPUT, ...names, dir, format: 'cjs', strict: true, exports: 'named' };
}

/** The files that went into a bundle. */
export function inputsOf({ output }: RolldownOutput): string[] {
  return output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
}
