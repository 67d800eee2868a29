/** Site generators expand their own syntax before any Markdown parser sees the file, so it is taken out first here too. */

function anyOf(flags: string, ...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), flags);
}

/** Each ends at the next opening of its kind, so that one that never closes costs no search to the file's end. */
const NOT_PROSE = anyOf(
  'gm',
  // Liquid's and Hugo's blocks of code, diagrams and remarks
  /^[ \t]*\{%-? *(?<liquid>highlight|comment|codeblock|mermaid)\b(?:(?!\{%-? *\k<liquid>)[^])*?\{%-? *end\k<liquid> *-?%\}/,
  /^[ \t]*\{\{[<%] *(?<hugo>highlight|comment|code[\w-]*|mermaid|math|katex)\s(?:(?!\{\{[<%] *\k<hugo>)[^])*?\{\{[<%] *\/ *\k<hugo> *[>%]\}\}/,
  // Liquid honours these inside code as well.
  /\{%-? *(?:end)?raw *-?%\}/,
  // MDX's imports and exports
  /^import (?:[\w$*, ]*(?:\{[^{}]*\})? ?from )?['"][^'"\n]+['"];?[ \t]*$/,
  /^export (?:(?:const|let|(?:default |async )?function) ?[\w$]* ?[=(:]|default (?:[({]|[\w$]+;?$)|\{).*(?:\n+[ \t].*|\n[)\]}].*)*/,
);

const CODE_SPAN = /(?<!`)(?<code>(?<ticks>`{1,2})(?!`).{1,500}?(?<!`)\k<ticks>(?!`))/;
const COMPONENT =
  /<\/?[A-Z][a-z][\w.]*(?:\s(?:[^<>{}"]|"[^"]{0,500}"|\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}){0,2000})?\/?>/;

const TAGS = anyOf(
  'g',
  CODE_SPAN,
  // Hugo's shortcodes, and the tags and variables of Liquid, Jinja and Tera
  /\{\{<(?:(?!\{\{<)[^]){0,2000}?>\}\}|\{\{(?:[^{}]|\{[^{}]*\}){0,2000}\}\}|\{%(?:(?!\{%)[^]){0,2000}?%\}/,
  // MDX's remarks and components, and Obsidian's remarks
  /\{\/\*(?:(?!\{\/\*)[^]){0,5000}?\*\/\}|(?<!\S)%%[^%]{1,5000}%%/,
  COMPONENT,
);

const COMPONENT_LINE = new RegExp(`^${COMPONENT.source}`, 'm');

/** Whether the file is MDX, in which indented lines are the content of a component, and not code. */
export function hasComponents(source: string): boolean {
  return COMPONENT_LINE.test(source.replace(/^(`{3,}|~{3,})[^]*?(?:^\1|$(?![^]))/gm, ''));
}

export function withoutTemplates(source: string): string {
  return source
    .replace(NOT_PROSE, '')
    .replace(/^( {0,3}\[[^\]^\n]+\]: *)\{[{%].*/gm, '$1#')
    .replace(TAGS, '$<code>');
}
