const SLAB_BYTES = 1 << 16;
const LARGEST_SLICE = SLAB_BYTES / 4;
const SCRATCH_BYTES = 1 << 22;

const slab = { memory: new ArrayBuffer(0), used: SLAB_BYTES, largestSlice: -1 };
/** Its `room` is 0 outside `recycled`. */
const scratch = { memory: slab.memory, bytes: new Uint8Array(0), used: 0, room: 0 };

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

/**
 * `pooled` for work whose arrays all die with it, so that the next can have the same memory while it is in the
 * processor's cache. It must run none of a user's code, which may keep an array, and no document that it has used may
 * be used again.
 */
export function recycled<Result>(work: () => Result): Result {
  const { used, room } = scratch;
  if (scratch.bytes.length === 0) scratch.bytes = new Uint8Array((scratch.memory = new ArrayBuffer(SCRATCH_BYTES)));
  scratch.room = SCRATCH_BYTES;
  try {
    return pooled(work);
  } finally {
    scratch.bytes.fill(0, used, scratch.used);
    scratch.used = used;
    scratch.room = room;
  }
}

/** Where an array of this size is cut from, unless it needs memory of its own. A slab is freed with its last array. */
function sourceFor(bytes: number): typeof slab | typeof scratch | undefined {
  if (scratch.used + bytes < scratch.room) return scratch;
  if (bytes > slab.largestSlice) return undefined;
  if (slab.used + bytes >= SLAB_BYTES) {
    slab.memory = new ArrayBuffer(SLAB_BYTES);
    slab.used = 0;
  }
  return slab;
}

function reserve(source: { used: number }, bytes: number): number {
  const offset = source.used;
  source.used += (bytes + 7) & ~7;
  return offset;
}

/** A zeroed array that is cheap to make when it is small. */
export function uint8Array(length: number): Uint8Array {
  const source = sourceFor(length);
  return source ? new Uint8Array(source.memory, reserve(source, length), length) : new Uint8Array(length);
}

/** A copy that is cheap to make when it is small. */
export function copyOfBytes(values: Uint8Array): Uint8Array {
  const copy = uint8Array(values.length);
  copy.set(values);
  return copy;
}

/** A zeroed array that is cheap to make when it is small. */
export function int32Array(length: number): Int32Array {
  const source = sourceFor(4 * length);
  return source ? new Int32Array(source.memory, reserve(source, 4 * length), length) : new Int32Array(length);
}

/** A zeroed array that is cheap to make when it is small. */
export function float64Array(length: number): Float64Array {
  const source = sourceFor(8 * length);
  return source ? new Float64Array(source.memory, reserve(source, 8 * length), length) : new Float64Array(length);
}

/** A longer copy, with memory of its own. */
export function grown(values: Int32Array, length: number): Int32Array {
  const larger = new Int32Array(length);
  larger.set(values);
  return larger;
}
