import { runBatch } from '@keygist/batch';
import { type Entry, noticeOf, type ReadOptions } from '@keygist/readers';
import type { Input } from './documents.js';
import { entriesOf, isFile, isHeavy, type Item, sizeOf } from './items.js';
import { progress, tell } from './terminal.js';

/** What is done to each chunk of documents in a pass over the input. worker.ts finds it by its name. */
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
  readonly options: ReadOptions;
}

interface Counted<Done> {
  done: Done;
  documents: number;
  files: number;
  notices: string[];
}

/** A second pass meets the same documents. */
const told = new Set<string>();

function outOfMemory(item: Item): Entry {
  const { id, place } = isFile(item) ? { id: item.path, place: item.path } : item;
  const message = 'it needs more memory than Node allows; split it, or raise --max-old-space-size in NODE_OPTIONS';
  return { id, place, error: { code: 'OUT_OF_MEMORY', message } };
}

export async function preparePass<Data, Done>(
  task: Task<Data, Done>,
  { data, options }: Pass<Data>,
): Promise<(items: Item[]) => Promise<Counted<Done>>> {
  const work = await task.prepare(data);
  return async (items) => {
    const entries = await entriesOf(items, options);
    const notices = entries.flatMap((entry) => ('error' in entry ? [] : (noticeOf(entry) ?? [])));
    const files = items.filter(isFile).length;
    return { done: work(entries), documents: entries.length, files, notices };
  };
}

/** Does the task on all the input, and hands `write` what came of each chunk, in order. */
export async function runPass<Data, Done>(
  input: Input,
  task: Task<Data, Done>,
  data: Data,
  write: (done: Done) => void | Promise<void>,
): Promise<void> {
  const { collection, options } = input;
  const pass: Pass<Data> = { task: task.name, data, options };
  const work = await preparePass(task, pass);
  const heavyTask = task.isHeavy?.(data);
  const total = { documents: 0, files: 0 };
  await runBatch<Item, Counted<Done>>({
    input: input.batches(),
    sizeOf: (item) => sizeOf(item, options),
    work,
    worker: { url: new URL('worker.js', import.meta.url), data: pass },
    jobs: collection ? input.jobs : 1,
    progress: () => input.progress(total.files),
    // Off the main thread, a document can neither hold up Ctrl-C nor take the others with it.
    isHeavy: (item) => collection && (heavyTask || isHeavy(item, options)),
    outOfMemory: (item) => work([outOfMemory(item)]),
    async write({ done, documents, files, notices }) {
      for (const notice of notices) if (told.size < told.add(notice).size) tell(notice);
      await write(done);
      total.documents += documents;
      total.files += files;
      if (collection) progress.update(`${total.documents} done`, input.progress(total.files));
    },
  });
  progress.clear();
}
