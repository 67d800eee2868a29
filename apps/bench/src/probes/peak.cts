// Preloaded into a process, it writes the peak resident memory, in kilobytes, to descriptor 3.
import { existsSync, readFileSync, writeSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

const STATUS = '/proc/self/status';

function peakKilobytes(): number {
  // On Linux, maxRSS starts from the size of the parent process.
  if (!existsSync(STATUS)) return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))?.[1]);
}

if (isMainThread) process.on('exit', () => writeSync(3, String(peakKilobytes())));
