import { Output, ProgressBar } from '@keygist/batch';
import { KeygistError } from '@keygist/core';
import { inertLine } from '@keygist/render';
import { describeError, isBadUsage } from './errors.js';

const CLOSED_PIPE = 'CLOSED_PIPE';
const INTERRUPTED = 130;
/** How long Ctrl-C waits for a reader that has stopped reading. */
const LAST_WRITE_MILLISECONDS = 500;

export const progress = new ProgressBar(process.stderr);

let output: Output | undefined;

/**
 * Until the first write, Ctrl-C ends the process at once. From then on it lets the write under way end its line, so the
 * main thread must never be busy for long: see `isHeavy` in passes.ts.
 */
function openOutput(): Output {
  const opened = new Output(process.stdout);
  process.once('SIGINT', () => {
    progress.clear();
    // In case the run comes to its end first.
    process.exitCode = INTERRUPTED;
    const end = (): boolean => process.kill(process.pid, 'SIGINT');
    void opened.stop().then(end);
    setTimeout(end, LAST_WRITE_MILLISECONDS);
  });
  return opened;
}

/** Writes results to standard output. */
export async function print(text: string): Promise<void> {
  if (process.stdout.isTTY) progress.clear();
  try {
    await (output ??= openOutput()).write(text);
  } catch (error) {
    const closed = ['EPIPE', 'ECONNRESET'].includes((error as NodeJS.ErrnoException).code ?? '');
    const message = `cannot write the output: ${describeError(error).message}`;
    throw new KeygistError(closed ? CLOSED_PIPE : 'UNWRITABLE_FILE', message);
  }
}

// With nowhere left to report to, the results are still worth writing.
process.stderr.on('error', () => undefined);

/** Writes one line to standard error. */
export function tell(message: string): void {
  progress.clear();
  process.stderr.write(`keygist: ${inertLine(message)}\n`);
}

/** Reports what ended the run, and sets the exit status. A reader that has had enough, such as `head`, is no fault. */
export function fail(error: unknown): void {
  progress.clear();
  const { code, message } = describeError(error);
  if (code === CLOSED_PIPE) return;
  tell(message);
  process.exitCode = isBadUsage(error) ? 2 : 1;
}
