#!/usr/bin/env node
import { dispatch } from './dispatch.js';
import { fail } from './terminal.js';

try {
  await dispatch(process.argv.slice(2), { worker: new URL('./worker.js', import.meta.url) });
} catch (error) {
  fail(error);
}
// An open standard input, or an outside extractor's timer, would keep the process alive.
process.stderr.write('', () => process.exit());
