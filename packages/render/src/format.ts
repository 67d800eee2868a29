import type { Format, Layout } from './types.js';

const FORMATS = {
  text: async () => (await import('./formats/text.js')).text,
  json: async () => (await import('./formats/json.js')).json,
  jsonl: async () => (await import('./formats/json.js')).jsonLines,
  csv: async () => (await import('./formats/csv.js')).csv,
  html: async () => (await import('./formats/html.js')).html,
} satisfies Record<string, () => Promise<(layout: Layout) => Format>>;

export type FormatName = keyof typeof FORMATS;

export const FORMAT_NAMES = Object.keys(FORMATS) as readonly FormatName[];

/** Loads one format, and none of the others' code. */
export async function loadFormat(name: FormatName, layout: Layout): Promise<Format> {
  return (await FORMATS[name]())(layout);
}
