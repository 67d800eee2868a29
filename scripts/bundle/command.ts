/** Builds the command: `main.js`, `worker.js`, and beside them the chunks that they load, most of them on demand. */
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin } from 'rolldown';
import { writeLicences } from './licences.js';
import { moveModelsOut } from './models.js';
import { COMMAND_FOLDER, commonJsIn, inputsOf, OPTIONS } from './options.js';
import { bundleParts, splitOff } from './parts.js';
import { deferPatterns } from './patterns.js';
import { useVendored } from './vendor.js';

/** The command reports the version of the package that it came in. */
const useOwnManifest: Plugin = {
  name: 'use-own-manifest',
  resolveId: {
    filter: { id: /^\.\.\/package\.json$/ },
    handler: (id, importer) => (importer?.includes('node_modules') ? null : { id, external: true }),
  },
};

rmSync(COMMAND_FOLDER, { recursive: true, force: true });
const parts = new Set<string>();
const bundle = await build({
  ...OPTIONS,
  platform: 'node',
  input: ['apps/cli/src/main.ts', 'apps/cli/src/worker.ts'],
  plugins: [useOwnManifest, useVendored, splitOff('./parts', parts), moveModelsOut, deferPatterns],
  output: commonJsIn(COMMAND_FOLDER, 'js'),
});
chmodSync(join(COMMAND_FOLDER, 'main.js'), 0o755);
writeFileSync(join(COMMAND_FOLDER, 'package.json'), '{ "type": "commonjs" }\n');
writeLicences([...inputsOf(bundle), ...(await bundleParts(parts))]);
