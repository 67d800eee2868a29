import { runBatch } from '@keygist/batch';
import { pooled } from '@keygist/core/internal';
import type { Entry } from '@keygist/readers';
import type { Input } from './documents.js';
import { progress } from './terminal.js';

/** What is done to each chunk of documents in a pass over the input. main.ts lists the tasks for worker threads. */
export interface Task<Data, Done> {
  readonly name: string;
  /** Runs once on each thread. `Data` and `Done` pass between threads, so they are plain data. */
  prepare(data: Data): Promise<(entries: Entry[]) => Done>;
  /** Whether even a short document may take long. */
  isHeavy?(data: Data): boolean;
}

export interface Pass<Data> {
  readonly task: string;
  readonly data: Data;
}

/** In characters. The slowest method reads a shorter text well within a second. */
const LONG_TEXT = 256 * 1024;

const OUT_OF_MEMORY = {
  code: 'OUT_OF_MEMORY',
  message: 'it needs more memory than Node allows; split it, or raise --max-old-space-size in NODE_OPTIONS',
};

function sizeOf(entry: Entry): number {
  return 'text' in entry ? entry.text.length : 0;
}

export async function preparePass<Data, Done>(
  task: Task<Data, Done>,
  { data }: Pass<Data>,
): Promise<(entries: Entry[]) => Done> {
  const work = await task.prepare(data);
  return (entries) => pooled(() => work(entries));
}

/** Does the task on all the input, and hands `write` what came of each chunk, in order. */
export async function runPass<Data, Done>(
  input: Input,
  task: Task<Data, Done>,
  data: Data,
  write: (done: Done) => void | Promise<void>,
): Promise<void> {
  const pass: Pass<Data> = { task: task.name, data };
  const work = await preparePass(task, pass);
  const heavyTask = task.isHeavy?.(data);
  await runBatch({
    input: input.batches(),
    sizeOf,
    work,
    worker: { url: new URL(import.meta.url), data: pass },
    jobs: input.collection ? input.jobs : 1,
    // Off the main thread, a document can neither hold up Ctrl-C nor take the others with it.
    isHeavy: (entry) => input.collection && (heavyTask || sizeOf(entry) > LONG_TEXT),
    outOfMemory: ({ id, place }) => work([{ id, place, error: OUT_OF_MEMORY }]),
    async write(done) {
      await write(done);
      if (input.collection) progress.update(task.name, input.progress());
    },
  });
  progress.clear();
}
