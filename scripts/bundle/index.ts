/** Makes the root package's `dist` from the built workspace: the library, its types and the command line. */
import { rmSync } from 'node:fs';
import { bundleCode } from './code.js';
import { writeLicences } from './licences.js';
import { bundleTypes } from './types.js';

rmSync('dist', { recursive: true, force: true });
const [inputs] = await Promise.all([bundleCode(), bundleTypes()]);
writeLicences(inputs);
