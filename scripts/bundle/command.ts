/** Builds the command: one script, with its models and the parts that it loads on demand beside it. */
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { writeLicences } from './licences.js';
import { moveModelsOut } from './models.js';
import { COMMAND_FOLDER, COMMONJS } from './options.js';
import { bundleParts, type Parts, splitOff } from './parts.js';
import { useVendored } from './vendor.js';

/** The command reports the version of the package that it came in. */
const useOwnManifest: Plugin = {
  name: 'use-own-manifest',
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\.\.\/package\.json$/ }, ({ path, importer }) =>
      importer.includes('node_modules') ? undefined : { path, external: true },
    ),
};

rmSync(COMMAND_FOLDER, { recursive: true, force: true });
const parts: Parts = new Map();
const { metafile } = await build({
  ...COMMONJS,
  platform: 'node',
  entryPoints: ['apps/cli/src/main.ts'],
  outdir: COMMAND_FOLDER,
  banner: { js: `"use strict"; const ownUrl = require('node:url').pathToFileURL(__filename).href;` },
  define: { 'import.meta.url': 'ownUrl' },
  plugins: [useOwnManifest, useVendored, splitOff('./parts', parts), moveModelsOut],
});
writeFileSync(join(COMMAND_FOLDER, 'package.json'), '{ "type": "commonjs" }\n');
writeLicences([...Object.keys(metafile.inputs), ...(await bundleParts(parts))]);
