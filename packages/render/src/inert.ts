/* eslint-disable no-control-regex -- control codes are what this file is about */

/** Embeddings, overrides and isolates, which reorder the text that follows them. */
const BIDI = /[\u202a-\u202e\u2066-\u2069]/g;
const LINE_BREAKS = /\r\n?|[\v\f\x85\u2028\u2029]/g;
const CONTROLS = /[\0-\x08\x0e-\x1f\x7f-\x9f]/g;
/** What `JSON.stringify` leaves as it is, and a terminal or a line reader would act on. */
const UNESCAPED = /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;

/** Text that a terminal only shows. Tabs and line feeds stay, and each other control code becomes U+FFFD. */
export function inertText(text: string): string {
  return text.replace(BIDI, '').replace(LINE_BREAKS, '\n').replace(CONTROLS, '\ufffd');
}

/** Text as one line that a terminal only shows. */
export function inertLine(text: string): string {
  return inertText(text).replace(/[ \t\n]{2,}|[\t\n]/g, ' ');
}

/** JSON that parses back to the same value, with every control code escaped. */
export function inertJson(value: unknown, indent?: number): string {
  const escape = (code: string): string => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, undefined, indent).replace(UNESCAPED, escape);
}

export function inertId(id: unknown): string {
  return typeof id === 'string' ? inertLine(id) : inertJson(id);
}
