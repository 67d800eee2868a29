import type { Table } from '@keygist/boosting';
import { int32Array } from '@keygist/core';

/** A table of zeros, cut from pooled memory. */
export function createTable(rows: number, columns: number): Table {
  const { buffer, byteOffset, length } = int32Array(rows * columns);
  return { values: new Float32Array(buffer, byteOffset, length), rows, columns };
}
