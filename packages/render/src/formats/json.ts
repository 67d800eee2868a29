import { inertJson } from '../inert.js';
import type { Format, Layout } from '../types.js';

export function jsonLines(): Format<object> {
  return { head: '', render: (result) => `${inertJson(result)}\n`, separator: '', tail: '' };
}

/** One object, or for a collection an array of them. */
export function json({ collection }: Pick<Layout, 'collection'>): Format<object> {
  if (!collection) return { head: '', render: (result) => inertJson(result, 2), separator: '', tail: '\n' };
  const render = (result: object): string => `\n${inertJson(result, 2)}`.replaceAll('\n', '\n  ');
  return { head: '[', render, separator: ',', tail: '\n]\n' };
}
