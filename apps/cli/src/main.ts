#!/usr/bin/env node
import { dispatch } from './dispatch.js';
import { fail } from './terminal.js';

void dispatch(process.argv.slice(2))
  .catch(fail)
  // An open standard input, or an outside extractor's timer, would keep the process alive.
  .then(() => process.stderr.write('', () => process.exit()));
