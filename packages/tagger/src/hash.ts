/** Hashes are kept to 30 bits, which engines hold without boxing. */
const MASK = 0x3fffffff;

export function mix(first: number, second: number): number {
  const hash = Math.imul(Math.imul(first, 0x2c1b3c6d) ^ second, 0x9e3779b1);
  return (hash ^ (hash >>> 15)) & MASK;
}

/** The hash of `text` from `start`, or from its beginning if that is negative, up to `end`. */
export function hashText(text: string, start = 0, end = text.length): number {
  let hash = 0x11c9dc5;
  for (let index = Math.max(start, 0); index < end; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x1000193);
  return mix(hash, 1);
}
