const LARGEST_KEPT = 1 << 17;

/**
 * Working memory that is reused from call to call, because making a typed array costs more than scoring a short text.
 * Large arrays are not kept. An array starts as zeros, and afterwards holds what its last user left in it.
 */
export function scratch(): (size: number) => Int32Array {
  let kept = new Int32Array(0);
  return (size) => {
    if (size > LARGEST_KEPT) return new Int32Array(size);
    if (size > kept.length) kept = new Int32Array(Math.min(LARGEST_KEPT, 2 * size));
    return kept;
  };
}
