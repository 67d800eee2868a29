const LONGEST_COPIED_SLICE = 12;

/** The same text in memory of its own. V8 cuts a long slice without copying, which keeps its whole source alive. */
export function copyOf(slice: string): string {
  return slice.length > LONGEST_COPIED_SLICE ? ` ${slice}`.slice(1) : slice;
}
