import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deserialize } from 'node:v8';
import { KeygistError } from '@keygist/core';
import type { Entry } from '@keygist/readers';
import type { Input } from '../documents.js';
import { describeError } from '../errors.js';

const MOST_BYTES_IN_MEMORY = 32 * 1024 * 1024;

/** Opens a file that has no name, so that nothing is left behind however the process ends. */
function openNameless(): number {
  const path = join(tmpdir(), `keygist-${crypto.randomUUID()}`);
  const file = openSync(path, 'wx+', 0o600);
  unlinkSync(path);
  return file;
}

/** Keeps serialized entries for a second pass, so that a pipe works and a file is parsed only once. */
export class Spool {
  /** Each chunk, or its length if it is in the file. */
  private readonly chunks: (Uint8Array | number)[] = [];
  private bytes = 0;
  private file: number | undefined;

  add(chunk: Uint8Array): void {
    this.bytes += chunk.length;
    if (this.bytes <= MOST_BYTES_IN_MEMORY) return void this.chunks.push(chunk);
    try {
      writeFileSync((this.file ??= openNameless()), chunk);
    } catch (error) {
      const message = `The input cannot be kept in ${tmpdir()}: ${describeError(error).message}. Set TMPDIR to another folder.`;
      throw new KeygistError('UNWRITABLE_FILE', message);
    }
    this.chunks.push(chunk.length);
  }

  /** The same input, read from here. It can be read once. */
  replay(input: Input): Input {
    const { chunks, file } = this;
    let done = 0;
    let position = 0;
    function load(length: number): Uint8Array {
      const bytes = Buffer.allocUnsafe(length);
      position += readSync(file as number, bytes, 0, length, position);
      return bytes;
    }
    async function* batches(): AsyncGenerator<Entry[]> {
      for (const chunk of chunks) {
        done++;
        yield deserialize(typeof chunk === 'number' ? load(chunk) : chunk) as Entry[];
      }
      if (file !== undefined) closeSync(file);
    }
    return { ...input, batches, progress: () => done / chunks.length };
  }
}
