/**
 * A short run spends most of its time loading and compiling. So the command is one script, `program.js`, with V8's
 * compiled code for it in `program.cache`, and `main.js` and `worker.js` only launch it.
 */
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { PROGRAM_FILE } from './launch/program.js';
import { moveModelsOut } from './models.js';
import { OPTIONS } from './options.js';
import { useHost, useRootVersion } from './plugins.js';

const ENTRY = `
  host.main = () => import('./apps/cli/dist/main.js');
  host.worker = () => import('./apps/cli/dist/worker.js');`;

/** The cache holds the functions that these runs call. Any other is compiled on first use, as usual. */
const TYPICAL_RUNS = [
  ['keywords', 'samples/article.txt'],
  ['keywords', 'samples/formats/records.jsonl', '--format', 'jsonl', '--method', 'ensemble'],
  ['summarize', 'samples/article.txt'],
];

/** Bundles the command line, and gives the files that went into it. `deferred.cjs` must be there already. */
export async function bundleCommand(): Promise<string[]> {
  const { metafile } = await build({
    ...OPTIONS,
    stdin: { contents: ENTRY, resolveDir: '.' },
    outfile: `dist/${PROGRAM_FILE}`,
    platform: 'node',
    // The one format that allows top-level await. With `useHost`, no import is left in the output.
    format: 'esm',
    banner: { js: '(function (host) { "use strict";' },
    footer: { js: '})' },
    define: { 'import.meta.url': 'host.url' },
    plugins: [useHost, useRootVersion, moveModelsOut],
  });
  await build({
    ...OPTIONS,
    entryPoints: ['scripts/bundle/launch/main.ts', 'scripts/bundle/launch/worker.ts'],
    outdir: 'dist',
    platform: 'node',
  });
  // Node starts a CommonJS file sooner than an ES module.
  writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
  for (const args of TYPICAL_RUNS) {
    execFileSync(process.execPath, ['--import', 'tsx', 'scripts/bundle/launch/record.ts', ...args], { stdio: 'pipe' });
  }
  return Object.keys(metafile.inputs);
}
