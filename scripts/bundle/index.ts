/** Makes the root package's `dist` from the built workspace: the library, its types and the command line. */
import { rmSync } from 'node:fs';
import { bundleCommand } from './command.js';
import { bundleLibrary } from './library.js';
import { writeLicences } from './licences.js';
import { bundleTypes } from './types.js';

rmSync('dist', { recursive: true, force: true });
writeLicences([...(await bundleLibrary()), ...(await bundleCommand())]);
await bundleTypes();
