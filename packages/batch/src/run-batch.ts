import { availableParallelism } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Chunk, CHUNK_SIZE, chunksOf } from './chunks.js';
import type { WorkerModule, Workers } from './workers.js';

/**
 * A worker needs seconds to warm up, and slows the main thread meanwhile. It starts once the seconds of work done, times
 * those that seem to be left, reach this. So an early guess, which the main thread's own warming up inflates, needs more.
 */
const WORTH_WORKERS = 3;
/** How far reading may run ahead of writing, for each job. It bounds memory. */
const WINDOW_SIZE = 8 * CHUNK_SIZE;
const WINDOW_LEAST_CHUNKS = 2;

export interface Batch<Item, Done> {
  /** The items, in whatever groups they arrive. */
  input: AsyncIterable<readonly Item[]> | Iterable<readonly Item[]>;
  /** An item's length in characters. */
  sizeOf(item: Item): number;
  /** Does a chunk of items on the main thread, which is one of the jobs. */
  work(items: Item[]): Done | Promise<Done>;
  worker: WorkerModule;
  /** Gets what came of each chunk, in input order. The next call waits for its promise. */
  write(done: Done): void | Promise<void>;
  /** How many threads work. By default one, and all cores once the work proves long. */
  jobs?: number;
  /** The share of the input that is done, if that is known. Otherwise as much is taken to be left as is done. */
  progress?(): number | undefined;
  /** Whether an item may take long or use much memory. From the first that may, workers do all the work. */
  isHeavy?(item: Item): boolean;
  /** What comes of an item on which a worker runs out of memory. Without it, the batch fails. */
  outOfMemory?(item: Item): Done | Promise<Done>;
}

/** Streams items through `work` on several threads. It stops at the first error, even while it waits for input. */
export async function runBatch<Item, Done>(batch: Batch<Item, Done>): Promise<void> {
  const jobs = batch.jobs ?? availableParallelism();
  let workers: Workers<Item, Done> | undefined;
  let metHeavy = false;
  let stopped = false;
  let secondsWorked = 0;

  function needsHelp(): boolean {
    if (jobs === 1 || batch.jobs !== undefined) return jobs > 1;
    const done = batch.progress?.() || 0.5;
    return secondsWorked * ((secondsWorked * (1 - done)) / done) >= WORTH_WORKERS;
  }

  async function workHere({ items }: Chunk<Item>): Promise<Done[]> {
    const start = performance.now();
    const done = await batch.work(items);
    secondsWorked += (performance.now() - start) / 1000;
    return [done];
  }

  function toWorkers(chunk: Chunk<Item>): Promise<Done[]> | undefined {
    if (metHeavy) return workers?.runAlone(chunk.items);
    return workers?.hasRoomFor(chunk) ? workers.run(chunk) : undefined;
  }

  async function writeAll(results: Done[]): Promise<void> {
    for (const done of results) await batch.write(done);
  }

  async function feed(fail: (error: unknown) => void): Promise<void> {
    const window: { written: Promise<void>; offset: number }[] = [];
    let written = Promise.resolve();
    let offset = 0;
    for await (const group of batch.input) {
      for (const chunk of chunksOf(group, batch.sizeOf)) {
        if (stopped) return;
        metHeavy ||= chunk.items.some((item) => batch.isHeavy?.(item));
        if (metHeavy || needsHelp()) workers ??= new (await import('./workers.js')).Workers(batch, jobs, fail);
        const done = toWorkers(chunk) ?? (await workHere(chunk));
        written = Promise.all([done, written]).then(([results]) => writeAll(results));
        written.catch(fail);
        window.push({ written, offset });
        offset += chunk.size;
        while (window.length >= jobs * WINDOW_LEAST_CHUNKS && offset - window[0].offset > jobs * WINDOW_SIZE) {
          await window.shift()?.written;
        }
        // Lets in the workers' answers and signals.
        await nextTurn();
      }
    }
    await written;
  }

  try {
    await new Promise<void>((resolve, reject) => feed(reject).then(resolve, reject));
  } finally {
    stopped = true;
    await workers?.close();
  }
}
