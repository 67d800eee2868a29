/** Counts whole numbers by keeping each once for every time that it was added: four bytes each, and trivial to merge. */
export class PrintCounts {
  private prints = new Int32Array(1024);
  private length = 0;
  private sorted: Int32Array | undefined;

  add(prints: ArrayLike<number>): void {
    const length = this.length + prints.length;
    if (length > this.prints.length) {
      const known = this.prints.subarray(0, this.length);
      (this.prints = new Int32Array(Math.ceil(1.5 * length))).set(known);
    }
    this.prints.set(prints, this.length);
    this.length = length;
    this.sorted = undefined;
  }

  /** In rising order. */
  all(): Int32Array {
    return (this.sorted ??= this.prints.subarray(0, this.length).sort());
  }

  /** Whether the print was added this many times or more. */
  reaches(print: number, times: number): boolean {
    const all = this.all();
    let low = 0;
    for (let high = all.length; low < high;) {
      const middle = (low + high) >>> 1;
      if (all[middle] < print) low = middle + 1;
      else high = middle;
    }
    return low + times <= all.length && all[low + times - 1] === print;
  }
}
