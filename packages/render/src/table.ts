import { inertLine } from './inert.js';

/**
 * Rows as aligned columns, each set to the left or right as `alignment` says with an `l` or `r`.
 * Text in a wide script belongs in the last column, where its width shifts nothing.
 */
export function alignTable(rows: readonly (readonly string[])[], alignment: string): string {
  const cells = rows.map((row) => row.map(inertLine));
  const widths = Array.from(alignment, (_, column) =>
    cells.reduce((widest, row) => Math.max(widest, row[column].length), 0),
  );
  const pad = (cell: string, column: number): string => {
    if (alignment[column] === 'r') return cell.padStart(widths[column]);
    return column === alignment.length - 1 ? cell : cell.padEnd(widths[column]);
  };
  return cells.map((row) => `${row.map(pad).join('  ').trimEnd()}\n`).join('');
}
