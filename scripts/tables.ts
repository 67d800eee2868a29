import { readFileSync, writeFileSync } from 'node:fs';

type Cell = string | number;

/** A Markdown table whose first `labels` columns are text and whose others are right-aligned figures. */
export function markdownTable(header: readonly string[], rows: readonly (readonly Cell[])[], labels = 1): string {
  const rule = header.map((_, column) => (column < labels ? '---' : '--:'));
  return [header, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** A share from 0 to 1 as the docs print it: 0.3214 is 32.1. */
export function percent(share: number): string {
  return (100 * share).toFixed(1);
}

/** Replaces what stands between `<!-- name -->` and `<!-- /name -->` in a page, named from the repository's root. */
export function rewriteBlock(page: string, name: string, content: string): void {
  const path = new URL(`../${page}`, import.meta.url);
  const text = readFileSync(path, 'utf8');
  const opening = `<!-- ${name} -->`;
  const start = text.indexOf(opening);
  const end = text.indexOf(`<!-- /${name} -->`);
  if (start < 0 || end < start) throw new Error(`${page} has no block named ${name}.`);
  writeFileSync(path, `${text.slice(0, start)}${opening}\n${content}\n${text.slice(end)}`);
}
