/** Rows of features, one after another. */
export interface Table {
  readonly values: Float32Array;
  readonly columns: number;
  readonly rows: number;
}

/**
 * Boosted oblivious trees, as plain data that survives JSON. Every node on one level of such a tree asks the same
 * question, so the answers spell the leaf's number and prediction needs no branches (Kohavi, 1994).
 */
export interface Forest {
  readonly depth: number;
  readonly bias: number;
  /** What one unit of `leaves` is worth. */
  readonly scale: number;
  /** For each column, the ascending values at which it may be split. */
  readonly borders: readonly (readonly number[])[];
  /** For each level of each tree: a column, then the index of the border that its value must exceed. */
  readonly splits: readonly number[];
  /** `2 ** depth` whole numbers for each tree. Level 0's answer is the lowest bit of a leaf's number. */
  readonly leaves: readonly number[];
}

export const MOST_BORDERS = 63;
export const GREATEST_DEPTH = 6;

function isNumbers(value: unknown, test: (entry: unknown) => boolean): value is number[] {
  return Array.isArray(value) && value.every(test);
}

/** Whether data from outside is a whole forest over `columns` columns. */
export function isForest(value: unknown, columns: number): value is Forest {
  const { depth = 0, bias, scale, borders, splits, leaves } = (value ?? {}) as Partial<Forest>;
  if (!Number.isInteger(depth) || depth < 1 || depth > GREATEST_DEPTH) return false;
  if (!Number.isFinite(bias) || !Number.isFinite(scale) || !Array.isArray(borders) || borders.length !== columns)
    return false;
  if (!borders.every((column) => isNumbers(column, Number.isFinite) && column.length <= MOST_BORDERS)) return false;
  if (!isNumbers(splits, Number.isInteger) || !isNumbers(leaves, Number.isInteger)) return false;
  const trees = splits.length / (2 * depth);
  if (!Number.isInteger(trees) || leaves.length !== trees << depth) return false;
  return splits.every((entry, at) => entry >= 0 && entry < (at % 2 ? borders[splits[at - 1]].length : columns));
}

/** The same forest over other columns: `places` gives each of its columns' place among the new ones. */
export function moveColumns(forest: Forest, places: readonly number[], columns: number): Forest {
  return {
    ...forest,
    borders: Array.from({ length: columns }, (_, column) => forest.borders[places.indexOf(column)] ?? []),
    splits: forest.splits.map((entry, at) => (at % 2 ? entry : places[entry])),
  };
}
