const SLAB_BYTES = 1 << 16;
const LARGEST_SLICE = SLAB_BYTES / 4;

const slab = { memory: new ArrayBuffer(0), used: SLAB_BYTES, largestSlice: -1 };

/**
 * A typed array with memory of its own costs more to make and collect than a short text costs to read, so within `work`
 * small arrays are cut from a shared slab. It must hand no array to a user, who may transfer it to another thread.
 */
export function pooled<Result>(work: () => Result): Result {
  const before = slab.largestSlice;
  slab.largestSlice = LARGEST_SLICE;
  try {
    return work();
  } finally {
    slab.largestSlice = before;
  }
}

/** No part of a slab is handed out twice, and it is freed with its last array. */
function reserve(bytes: number): number {
  if (slab.used + bytes >= SLAB_BYTES) {
    slab.memory = new ArrayBuffer(SLAB_BYTES);
    slab.used = 0;
  }
  const offset = slab.used;
  slab.used += (bytes + 7) & ~7;
  return offset;
}

/** A zeroed array that is cheap to make when it is small. */
export function uint8Array(length: number): Uint8Array {
  if (length > slab.largestSlice) return new Uint8Array(length);
  const offset = reserve(length);
  return new Uint8Array(slab.memory, offset, length);
}

/** A copy that is cheap to make when it is small. */
export function copyOfBytes(values: Uint8Array): Uint8Array {
  const copy = uint8Array(values.length);
  copy.set(values);
  return copy;
}

/** A zeroed array that is cheap to make when it is small. */
export function int32Array(length: number): Int32Array {
  if (4 * length > slab.largestSlice) return new Int32Array(length);
  const offset = reserve(4 * length);
  return new Int32Array(slab.memory, offset, length);
}

/** A zeroed array that is cheap to make when it is small. */
export function float64Array(length: number): Float64Array {
  if (8 * length > slab.largestSlice) return new Float64Array(length);
  const offset = reserve(8 * length);
  return new Float64Array(slab.memory, offset, length);
}
