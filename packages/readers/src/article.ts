import type { Article } from './types.js';

export function tidy(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
}

export function sameWords(a: string, b: string): boolean {
  return tidy(a).toLowerCase() === tidy(b).toLowerCase();
}

/** Blank lines part the blocks, so that headings and list items stand alone. A first block that repeats the title goes. */
export function articleOf(blocks: string[], title: string | undefined): Article {
  const repeated = title && blocks.length > 0 && sameWords(blocks[0], title);
  const text = blocks.slice(repeated ? 1 : 0).join('\n\n');
  return title ? { title, text } : { text };
}
