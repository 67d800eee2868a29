import MarkdownIt from 'markdown-it';
import { articleOf, tidy } from '../article.js';
import type { Article } from '../types.js';
import { parsePage } from './html-blocks.js';

/** YAML or TOML between fences. It opens with a key or a comment, unlike text between two rules. */
const FRONT_MATTER =
  /^\s*(---|\+\+\+)[ \t]*\r?\n((?:\s*(?:#|[\w"'.-]+[ \t]*[:=])[^]*?\n)??)(?:\1|\.\.\.)[ \t]*(?:\r?\n|$)/;

const markdown = new MarkdownIt({ html: true, maxNesting: 100 });
markdown.renderer.rules.fence = markdown.renderer.rules.code_block = markdown.renderer.rules.image = () => ' ';
// Targets are thrown away, so they need no escaping, and none may be refused and left in the text.
markdown.normalizeLink = () => '';
markdown.validateLink = () => true;

function statedTitle(frontMatter: string): string | undefined {
  const value = /^title[ \t]*[:=][ \t]*(?:[>|][-+]?)?(.*(?:\r?\n[ \t]+.*)*)/im.exec(frontMatter)?.[1];
  if (value === undefined) return undefined;
  const [, double, single, bare] = /^(?:"(.*)"|'(.*)'|(.*?))(?: #.*)?$/.exec(tidy(value)) ?? [];
  return double?.replace(/\\(["\\])/g, '$1') ?? single?.replaceAll("''", "'") ?? bare;
}

/** The prose of a Markdown file, without front matter, code blocks, pictures or link targets. */
export function read(source: string): Article {
  const [fenced = '', , frontMatter = ''] = FRONT_MATTER.exec(source) ?? [];
  const { blocks } = parsePage(markdown.render(source.slice(fenced.length)));
  const headline = blocks.at(0)?.element.name === 'h1' ? tidy(blocks[0].text) : undefined;
  return articleOf(
    blocks.map(({ text }) => text),
    statedTitle(frontMatter) || headline,
  );
}
