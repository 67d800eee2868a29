// SUBJECT WARM-UP TIMED LIMIT: prints the seconds of one pass over the timed records, or Infinity past the limit.
import { runInNewContext } from 'node:vm';
import { readRecords } from './records.js';
import { loadSubject } from './subjects.js';

const [name, warmUp, timed, limit] = process.argv.slice(2);
const subject = await loadSubject(name);

function secondsFor(tasks: readonly (() => unknown)[]): number {
  const start = performance.now();
  for (const task of tasks) task();
  return (performance.now() - start) / 1000;
}

secondsFor(readRecords(warmUp).map(subject));
const tasks = readRecords(timed).map(subject);
try {
  // Only a script's timeout can stop synchronous work. The work itself still runs in the main context.
  console.log(runInNewContext('pass()', { pass: () => secondsFor(tasks) }, { timeout: 1000 * Number(limit) }));
} catch (error) {
  if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
  console.log(Infinity);
}
