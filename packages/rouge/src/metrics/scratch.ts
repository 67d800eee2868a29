const SMALLEST = 1 << 11;
const LARGEST_KEPT = 1 << 17;

/**
 * Working memory that is reused from call to call, because making a typed array costs more than scoring a short text.
 * An array's length is a power of two, at least the size asked for. It starts as zeros, and afterwards holds what its
 * last user left in it. Large arrays are not kept.
 */
export function scratch(): (size: number) => Int32Array {
  let kept = new Int32Array(SMALLEST);
  return (size) => {
    if (size <= kept.length) return kept;
    const array = new Int32Array(2 ** Math.ceil(Math.log2(size)));
    if (array.length <= LARGEST_KEPT) kept = array;
    return array;
  };
}
