export const HASH_BITS = 0x3fffffff;

/** Saved models hold tables indexed by these hashes, so they must never change. Both give 30 bits. */
export function hashText(text: string, from = 0): number {
  let hash = 0x811c9dc5;
  for (let index = from; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash ^ (hash >>> 15)) & HASH_BITS;
}

export function combine(one: number, other: number): number {
  const hash = Math.imul(Math.imul(one, 31) + other + 1, 0x9e3779b1);
  return (hash ^ (hash >>> 15)) & HASH_BITS;
}
