/**
 * Makes the root package's `dist` from the built workspace: the library, its types and the command line. It holds every
 * library too, because `npm install --global` from git loses a package's dependencies (see ../prepare.js).
 */
import { rmSync } from 'node:fs';
import { bundleCommand } from './command.js';
import { bundleLibrary } from './library.js';
import { writeLicences } from './licences.js';
import { bundleTypes } from './types.js';

rmSync('dist', { recursive: true, force: true });
writeLicences([...(await bundleLibrary()), ...(await bundleCommand())]);
await bundleTypes();
