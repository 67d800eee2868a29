export interface Resampling {
  /** How many times to resample the pairs. Default: 1000. */
  resamples?: number;
  /** The share of the resampled means that an interval holds. Default: 0.95. */
  confidence?: number;
  /** The same seed and pairs give the same intervals. Default: 0. */
  seed?: number;
}

/** Uniform numbers in [0, 1): a Weyl sequence through MurmurHash3's finaliser. */
function seededRandom(seed: number): () => number {
  const state = Int32Array.of(seed);
  return () => {
    state[0] += 0x9e3779b9;
    let bits = Math.imul(state[0] ^ (state[0] >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** Each column's mean when row i is taken `draws[i]` times, and 0 when there are no rows. */
function columnMeans(rows: number[], width: number, draws: Int32Array): number[] {
  const sums = new Float64Array(width);
  for (let row = 0; row < draws.length; row++) {
    const times = draws[row];
    for (let column = 0; column < width; column++) sums[column] += times * rows[row * width + column];
  }
  return Array.from(sums, (sum) => sum / Math.max(1, draws.length));
}

/** Interpolates between the two nearest values. */
function quantile(sorted: Float64Array, share: number): number {
  const position = share * (sorted.length - 1);
  const below = sorted[Math.floor(position)];
  return below + (sorted[Math.ceil(position)] - below) * (position % 1);
}

/** The mean and the percentile bootstrap interval of each column. `rows` holds rows of `width` numbers, end to end. */
export function bootstrap(
  rows: number[],
  width: number,
  { resamples = 1000, confidence = 0.95, seed = 0 }: Resampling,
): Record<'mean' | 'low' | 'high', number[]> {
  const draws = new Int32Array(rows.length / width).fill(1);
  const mean = columnMeans(rows, width, draws);
  const random = seededRandom(seed);
  const samples = Array.from({ length: resamples }, () => {
    draws.fill(0);
    for (let left = draws.length; left > 0; left--) draws[Math.floor(random() * draws.length)]++;
    return columnMeans(rows, width, draws);
  });
  const columns = mean.map((_, column) => Float64Array.from(samples, (sample) => sample[column]).sort());
  return {
    mean,
    low: columns.map((sorted) => quantile(sorted, (1 - confidence) / 2)),
    high: columns.map((sorted) => quantile(sorted, (1 + confidence) / 2)),
  };
}
