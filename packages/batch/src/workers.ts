import { type Serializable, setEnvironmentData } from 'node:worker_threads';
import { Tinypool } from 'tinypool';
import { type Chunk, CHUNK_SIZE } from './chunks.js';
import type { Task } from './serve.js';

/** Enough for a worker to stay busy while the main thread does a chunk of its own. */
const BACKLOG_SIZE = 4 * CHUNK_SIZE;
/** `hasRoomFor` does the limiting. The pool must post each task at once, as the main thread may then be busy. */
const TASKS_PER_WORKER = 1024;
const IDLE_MILLISECONDS = 60_000;

export interface WorkerModule {
  /** A module whose default export, made by `serve`, does what the batch's `work` does. */
  url: URL;
  /** What that module prepares its work from. It must survive a structured clone. */
  data?: Serializable;
}

let pools = 0;

/** Worker threads, each started when there is first a chunk for it. */
export class Workers<Item, Done> {
  private readonly pool: Tinypool;
  private readonly dataKey = `@keygist/batch ${pools++}`;
  private backlog = 0;

  constructor(
    { url, data }: WorkerModule,
    private readonly count: number,
    onError: (error: unknown) => void,
  ) {
    setEnvironmentData(this.dataKey, data);
    this.pool = new Tinypool({
      filename: url.href,
      minThreads: 1,
      maxThreads: count,
      concurrentTasksPerWorker: TASKS_PER_WORKER,
      idleTimeout: IDLE_MILLISECONDS,
      // With atomics, a worker answers its whole queue at once, and then idles until it is fed again.
      useAtomics: false,
    });
    this.pool.on('error', onError);
  }

  /** Room for several ordinary chunks a worker, or for about one that is larger than those together. */
  hasRoomFor({ size }: Chunk<Item>): boolean {
    return this.backlog + size / 2 <= this.count * Math.max(BACKLOG_SIZE, size);
  }

  async run({ items, size }: Chunk<Item>): Promise<Done> {
    this.backlog += size;
    const done = (await this.pool.run({ dataKey: this.dataKey, items } satisfies Task<Item>)) as Done;
    this.backlog -= size;
    return done;
  }

  close(): Promise<void> {
    setEnvironmentData(this.dataKey, undefined);
    return this.pool.destroy();
  }
}
