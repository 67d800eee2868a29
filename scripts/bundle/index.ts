/**
 * Makes the root package's `dist` from the built workspace: the library, its types and the command line. It holds every
 * library too, because `npm install --global` from git loses a package's dependencies (see ../prepare.js).
 */
import { cpSync, rmSync } from 'node:fs';
import { writeLanguages } from './languages.js';
import { bundleLibrary } from './library.js';
import { COMMAND_FOLDER } from './options.js';
import { bundleTypes } from './types.js';

rmSync('dist', { recursive: true, force: true });
cpSync(COMMAND_FOLDER, 'dist', { recursive: true });
await bundleLibrary();
writeLanguages();
await bundleTypes();
