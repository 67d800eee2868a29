/** Runs the command in the arguments, and adds what V8 compiled for it to the cache. */
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { CACHE_FILE, compile, load, PROGRAM_FILE } from './program.js';

const folder = resolve('dist');
const script = compile(folder);
process.on('exit', () => writeFileSync(join(folder, CACHE_FILE), script.createCachedData()));
await load(script, folder, createRequire(join(folder, PROGRAM_FILE))).main();
