import { Output, ProgressBar } from '@keygist/batch';
import { KeygistError } from '@keygist/core';
import { inertLine } from '@keygist/render';
import { describeError, isBadUsage } from './errors.js';

const CLOSED_PIPE = 'CLOSED_PIPE';

export const progress = new ProgressBar(process.stderr);

let output: Output | undefined;

/** From the first write on, Ctrl-C waits for the write under way. A second one does not. */
function openOutput(): Output {
  const opened = new Output(process.stdout);
  process.once('SIGINT', () => {
    progress.clear();
    void opened.stop().then(() => process.kill(process.pid, 'SIGINT'));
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
