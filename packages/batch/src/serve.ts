import { getEnvironmentData } from 'node:worker_threads';

export interface Task<Item> {
  /** Names the batch's data, which a worker is given once and not with every task. */
  dataKey: string;
  items: Item[];
}

type Work<Item, Done> = (items: Item[]) => Done | Promise<Done>;

/** Makes a worker module's default export. `prepare` runs once in each worker, on a copy of `worker.data`. */
export function serve<Data, Item, Done>(
  prepare: (data: Data) => Work<Item, Done> | Promise<Work<Item, Done>>,
): (task: Task<Item>) => Promise<Done> {
  let work: ReturnType<typeof prepare> | undefined;
  return async ({ dataKey, items }) => (await (work ??= prepare(getEnvironmentData(dataKey) as Data)))(items);
}
