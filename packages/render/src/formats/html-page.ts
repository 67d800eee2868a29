import { inertId, inertText } from '../inert.js';
import type { Source, Writing } from '../types.js';
import { STYLE } from './html-style.js';

export function escape(text: string): string {
  return inertText(text).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** The attributes of an element that quotes a document. */
export function quoting({ language, direction }: Writing): string {
  // An undetermined language may run either way.
  const dir = direction && language !== 'und' ? escape(direction) : 'auto';
  return `${language ? `lang="${escape(language)}" ` : ''}dir="${dir}"`;
}

/** A document's id, a group's value or a field's. */
export function nameOf(value: unknown): string {
  return `<bdi>${escape(inertId(value ?? '')).trim() || '(empty)'}</bdi>`;
}

/** A document's name, with the columns that were carried through. */
export function sourceOf({ id, fields = {} }: Source): string {
  const carried = Object.entries(fields).map(([name, value]) => `${nameOf(name)}: ${nameOf(value)}`);
  return [nameOf(id), ...carried].join(' · ');
}

export function count(number: number, noun: string): string {
  return `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;
}

export function bar(value: number, most: number): string {
  const share = most > 0 ? Math.max(value, 0) / most : 0;
  return `<span class="bar" style="width:${(100 * share).toFixed(1)}%"></span>`;
}

export function list(kind: string, items: readonly string[]): string {
  return items.length > 0 ? `<ol class="${kind}">\n${items.join('\n')}\n</ol>\n` : '<p>None found.</p>\n';
}

/** The frame of a page with no script and no request. Its policy would block both, should any text ever escape. */
export function page(title: string, opening = ''): { head: string; separator: string; tail: string } {
  const head = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title} · keygist</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<h1>${title}</h1>
${opening}`;
  return { head, separator: '', tail: '</main>\n</body>\n</html>\n' };
}
