/** In characters: some milliseconds of work, beside which the cost of a message between threads is lost. */
export const CHUNK_SIZE = 128 * 1024;
/** What an item costs besides its text, so that a run of empty ones still fills a chunk. */
const ITEM_SIZE = 64;

export interface Chunk<Item> {
  items: Item[];
  size: number;
}

/** Cuts a group into chunks. Groups are never joined, because the next may be slow to come. */
export function* chunksOf<Item>(group: readonly Item[], sizeOf: (item: Item) => number): Generator<Chunk<Item>> {
  let chunk: Chunk<Item> = { items: [], size: 0 };
  for (const item of group) {
    chunk.items.push(item);
    chunk.size += ITEM_SIZE + sizeOf(item);
    if (chunk.size < CHUNK_SIZE) continue;
    yield chunk;
    chunk = { items: [], size: 0 };
  }
  if (chunk.items.length > 0) yield chunk;
}
