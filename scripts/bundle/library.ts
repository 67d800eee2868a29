import { build } from 'rolldown';
import { modulesIn, OPTIONS } from './options.js';
import { splitOff } from './parts.js';
import { useVendored } from './vendor.js';

/** Each is one file that stands alone, but for the parts that it shares with the command. */
const ENTRIES = {
  index: 'packages/all/dist/index.js',
  en: 'packages/all/dist/en.js',
  'ranker-models': 'packages/learned-ranker/dist/models.js',
};

/** Bundles `keygist`, `keygist/en` and `keygist/readers`. */
export async function bundleLibrary(): Promise<void> {
  for (const [name, file] of Object.entries(ENTRIES)) {
    await build({ ...OPTIONS, input: { [name]: file }, plugins: [splitOff('./parts')], output: modulesIn('dist') });
  }
  // The readers' libraries have one build for Node and another for browsers.
  await build({
    ...OPTIONS,
    platform: 'node',
    input: 'packages/readers/dist/index.js',
    plugins: [useVendored],
    output: modulesIn('dist/readers'),
  });
  await build({ ...OPTIONS, input: 'packages/readers/dist/portable.js', output: modulesIn('dist/readers/browser') });
}
