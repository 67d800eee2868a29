import type { Writable } from 'node:stream';

/** Writes whole lines only, so that whenever it is stopped, what has been written ends with one. */
export class Output {
  private unfinishedLine = '';
  private flushed = Promise.resolve();
  private stopped = false;

  constructor(private readonly stream: Writable) {
    // Each error also reaches the callback of the write that met it.
    stream.on('error', () => undefined);
  }

  /** Resolves when the stream has taken the lines. Text after the last line break waits for the rest of its line. */
  write(text: string): Promise<void> {
    const end = text.lastIndexOf('\n') + 1;
    const lines = end > 0 ? this.unfinishedLine + text.slice(0, end) : '';
    this.unfinishedLine = end > 0 ? text.slice(end) : this.unfinishedLine + text;
    if (this.stopped || lines === '') return this.flushed;
    this.flushed = new Promise((resolve, reject) => {
      this.stream.write(lines, (error) => (error ? reject(error) : resolve()));
    });
    return this.flushed;
  }

  /** Drops all later writes, and resolves when the one under way has ended, well or not. */
  stop(): Promise<void> {
    this.stopped = true;
    return this.flushed.catch(() => undefined);
  }
}
