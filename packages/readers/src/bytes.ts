import { pipeline, Readable } from 'node:stream';
import { MAX_DOCUMENT_BYTES, tooLarge } from './limits.js';
import type { Chunks } from './types.js';

export const LINE_FEED = 0x0a;

/** Takes items until `isEnough`, and gives them back with a sequence that still starts at the first. */
export async function peek<Item>(
  items: AsyncIterable<Item>,
  isEnough: (head: Item[]) => boolean,
): Promise<[head: Item[], all: AsyncIterable<Item>]> {
  const iterator = items[Symbol.asyncIterator]();
  const head: Item[] = [];
  while (!isEnough(head)) {
    const next = await iterator.next();
    if (next.done) break;
    head.push(next.value);
  }
  async function* replay(): AsyncGenerator<Item> {
    try {
      yield* head;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return [head, replay()];
}

export async function peekBytes(chunks: Chunks, count: number): Promise<[head: Buffer, all: Chunks]> {
  const [head, all] = await peek(chunks, (taken) => taken.reduce((sum, chunk) => sum + chunk.length, 0) >= count);
  return [head.length === 1 ? head[0] : Buffer.concat(head), all];
}

async function* buffersOf(stream: Readable): Chunks {
  for await (const chunk of stream) yield Buffer.isBuffer(chunk) ? chunk : Buffer.from(chunk as string);
}

/** The stream's bytes, unpacked if they are gzip. */
export async function unpack(stream: Readable): Promise<Chunks> {
  const [head, chunks] = await peekBytes(buffersOf(stream), 2);
  if (head[0] !== 0x1f || head[1] !== 0x8b) return chunks;
  const { createGunzip } = await import('node:zlib');
  // The pipeline's errors reach whoever reads its last stream, so its callback has nothing to do.
  return pipeline(Readable.from(chunks), createGunzip({ chunkSize: 65536 }), () => undefined);
}

export async function collect(chunks: Chunks, limit = MAX_DOCUMENT_BYTES): Promise<Buffer> {
  const parts: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > limit) throw tooLarge('the document', limit);
    parts.push(chunk);
  }
  return Buffer.concat(parts, size);
}

/** The bytes of one record as they arrive. Past the limit they are counted and dropped. */
export class PendingRecord {
  private parts: Buffer[] = [];
  private size = 0;

  add(part: Buffer): void {
    this.size += part.length;
    if (this.size > MAX_DOCUMENT_BYTES) this.parts = [];
    else this.parts.push(part);
  }

  /** Hands over the record, or undefined if it was too large, and starts the next. */
  take(): Buffer | undefined {
    const bytes = this.size > MAX_DOCUMENT_BYTES ? undefined : Buffer.concat(this.parts);
    this.parts = [];
    this.size = 0;
    return bytes;
  }
}
