import type { Format, GroupLayout, GroupResult, Layout } from './types.js';

const FORMATS = {
  text: async () => (await import('./formats/text.js')).text,
  json: async () => (await import('./formats/json.js')).json,
  jsonl: async () => (await import('./formats/json.js')).jsonLines,
  csv: async () => (await import('./formats/csv.js')).csv,
  html: async () => (await import('./formats/html.js')).html,
} satisfies Record<string, () => Promise<(layout: Layout) => Format>>;

const GROUP_FORMATS = {
  text: async () => (await import('./formats/text.js')).groupText,
  json: FORMATS.json,
  jsonl: FORMATS.jsonl,
  csv: async () => (await import('./formats/csv.js')).groupCsv,
  html: async () => (await import('./formats/html-groups.js')).groupHtml,
} satisfies Record<FormatName, () => Promise<(layout: GroupLayout) => Format<GroupResult>>>;

export type FormatName = keyof typeof FORMATS;

export const FORMAT_NAMES = Object.keys(FORMATS) as readonly FormatName[];

/** Loads one format, and none of the others' code. */
export async function loadFormat(name: FormatName, layout: Layout): Promise<Format> {
  return (await FORMATS[name]())(layout);
}

/** Loads a format for what is said of several documents at once: their topics, or one summary of them. */
export async function loadGroupFormat(name: FormatName, layout: GroupLayout): Promise<Format<GroupResult>> {
  return (await GROUP_FORMATS[name]())(layout);
}
