import { utf8toString, utf8toStringLoose } from '@exodus/bytes/utf8.js';
import type { KeygistError } from '@keygist/core';
import { CARRIAGE_RETURN, LINE_FEED, PendingRecord } from './bytes.js';
import { notDecodable } from './decode.js';
import { tooLarge } from './limits.js';
import type { Chunks } from './types.js';

export interface Line {
  /** With its line break. */
  text: string;
  /** Set if the text is not all that the file holds there. */
  fault?: KeygistError;
}

/** Decodes UTF-8, which is undefined if it was too large to keep. */
export function lineOf(bytes: Uint8Array | undefined): Line {
  if (!bytes) return { text: '', fault: tooLarge('the record') };
  try {
    return { text: utf8toString(bytes) };
  } catch {
    return { text: utf8toStringLoose(bytes), fault: notDecodable() };
  }
}

/** Where each line of the chunk ends. A carriage return at its very end may yet be followed by a line feed. */
function lineEnds(chunk: Uint8Array): number[] {
  const ends: number[] = [];
  let feed = chunk.indexOf(LINE_FEED);
  let carriage = chunk.indexOf(CARRIAGE_RETURN);
  while (feed >= 0 || carriage >= 0) {
    if (carriage >= 0 && (carriage < feed || feed < 0)) {
      if (carriage + 1 !== feed && carriage + 1 < chunk.length) ends.push(carriage + 1);
      carriage = chunk.indexOf(CARRIAGE_RETURN, carriage + 1);
    } else {
      ends.push(feed + 1);
      feed = chunk.indexOf(LINE_FEED, feed + 1);
    }
  }
  return ends;
}

/** The lines that each chunk completes, with undefined for one past the limit. */
export async function* rawLinesOf(chunks: Chunks, limit?: number): AsyncGenerator<(Uint8Array | undefined)[]> {
  const pending = new PendingRecord(limit);
  let afterReturn = false;
  for await (const chunk of chunks) {
    if (chunk.length === 0) continue;
    const lines = afterReturn && chunk[0] !== LINE_FEED ? [pending.take()] : [];
    let start = 0;
    for (const end of lineEnds(chunk)) {
      pending.add(chunk.subarray(start, end));
      lines.push(pending.take());
      start = end;
    }
    pending.add(chunk.subarray(start));
    afterReturn = chunk.at(-1) === CARRIAGE_RETURN;
    yield lines;
  }
  yield [pending.take()];
}

export async function* linesOf(utf8: Chunks): AsyncGenerator<Line[]> {
  for await (const lines of rawLinesOf(utf8)) yield lines.map(lineOf);
}
