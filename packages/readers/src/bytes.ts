import { MAX_DOCUMENT_BYTES } from './limits.js';
import type { Chunks } from './types.js';

export const LINE_FEED = 0x0a;
export const CARRIAGE_RETURN = 0x0d;

export function bytesOf(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

function sizeOf(parts: Uint8Array[]): number {
  return parts.reduce((sum, part) => sum + part.length, 0);
}

export function joined(parts: Uint8Array[]): Uint8Array {
  if (parts.length === 1) return parts[0];
  const whole = new Uint8Array(sizeOf(parts));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

export async function* only<Item>(item: Item): AsyncGenerator<Item> {
  yield item;
}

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

export async function peekBytes(chunks: Chunks, count: number): Promise<[head: Uint8Array, all: Chunks]> {
  const [head, all] = await peek(chunks, (taken) => sizeOf(taken) >= count);
  return [joined(head), all];
}

/** Stops at the first chunk past the limit, so a result over the limit is only a part. */
export async function collect(chunks: Chunks, limit: number): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    parts.push(chunk);
    if ((size += chunk.length) > limit) break;
  }
  return joined(parts);
}

/** The bytes of one record as they arrive. Past the limit they are counted and dropped. */
export class PendingRecord {
  private parts: Uint8Array[] = [];
  private size = 0;

  constructor(private readonly limit = MAX_DOCUMENT_BYTES) {}

  add(part: Uint8Array): void {
    this.size += part.length;
    if (this.size > this.limit) this.parts = [];
    else if (part.length > 0) this.parts.push(part);
  }

  /** Hands over the record, or undefined if it was too large, and starts the next. */
  take(): Uint8Array | undefined {
    const bytes = this.size > this.limit ? undefined : joined(this.parts);
    this.parts = [];
    this.size = 0;
    return bytes;
  }
}
