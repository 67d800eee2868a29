import type { Table } from './forest.js';

/** Rows are binned four to a 32-bit word, so each column is padded to a multiple of four. */
export function paddedRows(rows: number): number {
  return (rows + 3) & ~3;
}

/** Turns each value into the number of its column's borders that it exceeds. */
export class Binner {
  /** Each column's borders, padded with infinities to one less than a power of two. */
  private readonly borders: Float32Array[];

  constructor(borders: readonly (readonly number[])[]) {
    this.borders = borders.map((column) => {
      const padded = new Float32Array((1 << (32 - Math.clz32(column.length))) - 1).fill(Infinity);
      padded.set(column);
      return padded;
    });
  }

  /** Writes the bins of `count` rows, from row `first`, column by column. */
  bin({ values, columns }: Table, first: number, count: number, bins: Uint8Array): void {
    const stride = paddedRows(count);
    for (let column = 0; column < columns; column++) {
      const borders = this.borders[column];
      const half = (borders.length + 1) >> 1;
      let bin = 0;
      let last = NaN;
      for (let row = 0, at = first * columns + column; half > 0 && row < count; row++, at += columns) {
        const value = values[at];
        if (value !== last) {
          last = value;
          bin = 0;
          for (let step = half; step > 0; step >>= 1) bin += step & -Number(value > borders[bin + step - 1]);
        }
        bins[column * stride + row] = bin;
      }
    }
  }
}

const SAMPLE = 20_000;

/** Up to `most` borders for each column, at the quantiles of an even sample of the rows. */
export function chooseBorders({ values, columns, rows }: Table, most: number): number[][] {
  const step = Math.max(1, rows / SAMPLE);
  return Array.from({ length: columns }, (_, column) => {
    const sample = Float32Array.from(
      { length: Math.min(rows, SAMPLE) },
      (_, at) => values[Math.floor(at * step) * columns + column],
    );
    sample.sort();
    const borders: number[] = [];
    // Sharing out what is left after each border keeps one very common value from using up the borders.
    for (let at = 0; borders.length < most;) {
      at += Math.floor((sample.length - at) / (most - borders.length + 1));
      while (at > 0 && sample[at] === sample[sample.length - 1]) at--;
      while (at + 1 < sample.length && sample[at + 1] === sample[at]) at++;
      const border = Number(((sample[at] + sample[at + 1]) / 2).toPrecision(5));
      if (!Number.isFinite(border) || border <= (borders.at(-1) ?? -Infinity)) break;
      borders.push(border);
      at++;
    }
    return borders;
  });
}
