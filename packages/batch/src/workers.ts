import { type Serializable, setEnvironmentData } from 'node:worker_threads';
import { Tinypool } from 'tinypool';
import { type Chunk, CHUNK_SIZE } from './chunks.js';
import type { Task } from './serve.js';

/** Enough for a worker to stay busy while the main thread does a chunk of its own. */
const BACKLOG_SIZE = 2 * CHUNK_SIZE;
/** `hasRoomFor` does the limiting. The pool must post each task at once, as the main thread may then be busy. */
const TASKS_PER_WORKER = 1024;
const IDLE_MILLISECONDS = 60_000;

export interface WorkerModule {
  /** A module whose default export, made by `serve`, does what the batch's `work` does. */
  url: URL;
  /** What that module prepares its work from. It must survive a structured clone. */
  data?: Serializable;
}

interface Job<Item, Done> {
  worker: WorkerModule;
  outOfMemory?(item: Item): Done | Promise<Done>;
}

function isOutOfMemory(error: unknown): boolean {
  return (error as NodeJS.ErrnoException | undefined)?.code === 'ERR_WORKER_OUT_OF_MEMORY';
}

let batches = 0;

/** Worker threads, each started when there is first a chunk for it. */
export class Workers<Item, Done> {
  /** They work beside the main thread. */
  private helpers?: Tinypool;
  /** They work in its place, on one chunk at a time, so that it is known which chunk a thread died on. */
  private deputies?: Tinypool;
  private readonly dataKey = `@keygist/batch ${batches++}`;
  private backlog = 0;

  constructor(
    private readonly job: Job<Item, Done>,
    private readonly jobs: number,
    private readonly onError: (error: unknown) => void,
  ) {
    setEnvironmentData(this.dataKey, job.worker.data);
  }

  private pool(maxThreads: number, concurrentTasksPerWorker: number): Tinypool {
    const pool = new Tinypool({
      filename: this.job.worker.url.href,
      minThreads: 1,
      maxThreads,
      concurrentTasksPerWorker,
      idleTimeout: IDLE_MILLISECONDS,
      // With atomics, a worker answers its whole queue at once, and then idles until it is fed again.
      useAtomics: false,
    });
    pool.on('error', this.onError);
    return pool;
  }

  private async post(pool: Tinypool, items: Item[]): Promise<Done[]> {
    return [(await pool.run({ dataKey: this.dataKey, items } satisfies Task<Item>)) as Done];
  }

  /** Room for several ordinary chunks a worker, or for about one that is larger than those together. */
  hasRoomFor({ size }: Chunk<Item>): boolean {
    return this.backlog + size / 2 <= (this.jobs - 1) * Math.max(BACKLOG_SIZE, size);
  }

  async run({ items, size }: Chunk<Item>): Promise<Done[]> {
    this.backlog += size;
    try {
      return await this.post((this.helpers ??= this.pool(this.jobs - 1, TASKS_PER_WORKER)), items);
    } catch (error) {
      if (!isOutOfMemory(error)) throw error;
      return await this.runAlone(items);
    } finally {
      this.backlog -= size;
    }
  }

  /** A chunk that exhausts a thread's memory is done again item by item, to find the one at fault. */
  async runAlone(items: Item[]): Promise<Done[]> {
    try {
      return await this.post((this.deputies ??= this.pool(this.jobs, 1)), items);
    } catch (error) {
      if (!isOutOfMemory(error) || !this.job.outOfMemory) throw error;
      if (items.length === 1) return [await this.job.outOfMemory(items[0])];
      return (await Promise.all(items.map((item) => this.runAlone([item])))).flat();
    }
  }

  async close(): Promise<void> {
    setEnvironmentData(this.dataKey, undefined);
    await Promise.all([this.helpers?.destroy(), this.deputies?.destroy()]);
  }
}
