#!/usr/bin/env node
import { isMainThread } from 'node:worker_threads';
import { serve } from '@keygist/batch';
import { dispatch } from './dispatch.js';
import { type Pass, preparePass, type Task } from './passes.js';
import { fail } from './terminal.js';

/** Every task that a worker thread can be given. */
async function tasks(): Promise<Task<never, unknown>[]> {
  const { countTask, readTask } = await import('./collections/tasks.js');
  return [(await import('./job.js')).resultsTask, countTask, readTask];
}

async function main(): Promise<void> {
  await dispatch(process.argv.slice(2)).catch(fail);
  // An open standard input, or an outside extractor's timer, would keep the process alive.
  process.stderr.write('', () => process.exit());
}

// The bundle is one file, which worker threads run too.
export default serve(async (pass: Pass<never>) => {
  const [task] = (await tasks()).filter(({ name }) => name === pass.task);
  return preparePass(task, pass);
});

if (isMainThread) void main();
