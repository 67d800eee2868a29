import type { Table } from '@keygist/boosting';
import { int32Array } from '@keygist/core';

const SCRATCH_CELLS = 1 << 16;
let scratch: Float32Array | undefined;

/** A table of zeros, cut from pooled memory. */
export function createTable(rows: number, columns: number): Table {
  const { buffer, byteOffset, length } = int32Array(rows * columns);
  return { values: new Float32Array(buffer, byteOffset, length), rows, columns };
}

/** A table of zeros that lasts only until the next one. The same memory stays in the cache, and new memory is slow. */
export function borrowTable(rows: number, columns: number): Table {
  if (rows * columns > SCRATCH_CELLS) return createTable(rows, columns);
  scratch ??= new Float32Array(SCRATCH_CELLS);
  return { values: scratch.subarray(0, rows * columns).fill(0), rows, columns };
}
