import { readFile } from 'node:fs/promises';
import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'esbuild';

const LATE_LOADER = /packages[\\/](?!readers)[\w-]+[\\/]dist[\\/].*\.cjs$/;
/** A `require` that a function returns. The tables of languages and taggers are small, and stay in the bundle. */
const LATE_REQUIRE = /(?<=(?:=>|return) )require\(('[^']+(?<!\/all|\/loaders)')\)/g;
const RUNTIME = fileURLToPath(new URL('../src/worker/late.ts', import.meta.url));

/** The library loads each language, tagger and the detector by a late `require`. This makes each a part of its own. */
export const lateImports: Plugin = {
  name: 'late-imports',
  setup(build) {
    build.onLoad({ filter: /\.cjs$/ }, async ({ path }) => {
      if (!LATE_LOADER.test(path)) return undefined;
      const contents = (await readFile(path, 'utf8')).replace(LATE_REQUIRE, (_, name: string) => {
        const key = JSON.stringify(`${relative('../..', path)} ${name}`);
        return `require(${JSON.stringify(RUNTIME)}).late(${key}, () => import(${name}))`;
      });
      return { contents };
    });
  },
};
