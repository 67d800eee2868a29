import { pipeline, Readable } from 'node:stream';
import { peekBytes } from '../bytes.js';
import type { Chunks, ReadOptions } from '../types.js';

export function nameOf(source: string | Readable, options: ReadOptions): string {
  return typeof source === 'string' ? source : (options.name ?? 'stdin');
}

export function isGzip(head: Uint8Array): boolean {
  return head[0] === 0x1f && head[1] === 0x8b;
}

async function* buffersOf(stream: Readable): Chunks {
  for await (const chunk of stream) yield Buffer.isBuffer(chunk) ? chunk : Buffer.from(chunk as string);
}

/** The stream's bytes, unpacked if they are gzip. */
export async function unpack(stream: Readable): Promise<Chunks> {
  const [head, chunks] = await peekBytes(buffersOf(stream), 2);
  if (!isGzip(head)) return chunks;
  const { createGunzip } = await import('node:zlib');
  // The pipeline's errors reach whoever reads its last stream, so its callback has nothing to do.
  return pipeline(Readable.from(chunks), createGunzip({ chunkSize: 65536 }), () => undefined);
}
