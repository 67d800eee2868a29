import { tidy } from '../article.js';

/** YAML or TOML between fences. */
const FENCED = /^\s*(---|\+\+\+)[ \t]*\n((?:.*\n){0,5000}?)(?:\1|\.\.\.)[ \t]*(?:\n|$)/;
const KEY = String.raw`["']?([\p{L}\d_$][\p{L}\d_.:/-]*?(?: [\p{L}\d_-]+){0,2})["']?[ \t]*(?::(?!//)|=)`;
const KEY_LINE = new RegExp(`^${KEY}`, 'u');
/** A key with its value, which may go on in indented lines. */
const ENTRY = new RegExp(String.raw`^${KEY}[ \t]*(?:[>|][-+]?$)?(.*(?:\n[ \t]+.*)*)`, 'gmu');

/** A slide or a passage may stand between two rules as well. Settings open with a key, and hold little else. */
function isSettings(yaml: string): boolean {
  const lines = yaml.split('\n').filter((line) => line.trim() && !line.startsWith('#'));
  if (lines.length === 0) return !yaml.includes('#');
  const prose = lines.filter((line) => !KEY_LINE.test(line) && !/^[\s\]}-]/.test(line));
  return KEY_LINE.test(lines[0].trimStart()) && prose.length * 2 <= lines.length;
}

function unquoted(value: string): string {
  const [, double, single, bare] = /^(?:"(.*)"|'(.*)'|(.*?))(?: #.*)?$/.exec(tidy(value)) ?? [];
  return double?.replace(/\\(["\\])/g, '$1') ?? single?.replaceAll("''", "'") ?? bare ?? '';
}

/** Parts a file into its body and the top-level values of its front matter, as strings. */
export function splitFrontMatter(source: string): { body: string; fields?: Record<string, string> } {
  const [fenced, fence, settings] = FENCED.exec(source) ?? [];
  if (!fenced || (fence === '---' && !isSettings(settings))) return { body: source };
  // In TOML, what follows a table's name belongs to that table.
  const entries = [...settings.split(/^\[/m, 1)[0].matchAll(ENTRY)].map(([, key, value]) => [key, unquoted(value)]);
  return { body: source.slice(fenced.length), fields: Object.fromEntries(entries) as Record<string, string> };
}

let languageNames: Intl.DisplayNames | undefined;

/** Sites give a programming language under the same keys as a human one. */
export function isLanguageCode(value: string | undefined): boolean {
  const code = /^([a-z]{2,3})(?:[-_]\w+)*$/i.exec(value ?? '')?.[1];
  if (code === undefined) return false;
  languageNames ??= new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
  return languageNames.of(code) !== undefined;
}
