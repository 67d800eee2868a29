import MarkdownIt from 'markdown-it';
import { articleOf, tidy } from '../article.js';
import type { Article } from '../types.js';
import { parsePage } from './html-blocks.js';

/** YAML or TOML between fences. It opens with a key or a comment, unlike text between two rules. */
const FRONT_MATTER = /^\s*(---|\+\+\+)[ \t]*\n((?:\s*(?:#|[\w"'.-]+[ \t]*[:=])[^]*?\n)??)(?:\1|\.\.\.)[ \t]*(?:\n|$)/;

type Token = ReturnType<typeof markdown.parse>[number];

/** A heading's or paragraph's Markdown with its tag, or raw HTML with none. */
interface Piece {
  tag: 'h1' | 'p' | undefined;
  content: string;
}

const markdown = new MarkdownIt({ html: true, maxNesting: 100 }).disable('newline');
markdown.renderer.rules.image = () => ' ';
// A tag within a line is often a word in angle brackets, such as <script>, which must not hide what follows.
markdown.renderer.rules.html_inline = (tokens, index) => (/^<br\b/i.test(tokens[index].content) ? '<br>' : '');
// Targets are thrown away, so they need no escaping, and none may be refused and left in the text.
markdown.normalizeLink = () => '';
markdown.validateLink = () => true;

function movePieces(tokens: Token[], pieces: Piece[]): void {
  tokens.forEach(({ type, content }, index) => {
    if (type === 'html_block') pieces.push({ tag: undefined, content });
    if (type === 'inline') pieces.push({ tag: tokens[index - 1].tag === 'h1' ? 'h1' : 'p', content });
  });
  tokens.length = 0;
}

// Tokens take hundreds of times the memory of a short block, so only their text is kept as the parser moves on.
markdown.block.ruler.before('table', 'keep-pieces', (state) => {
  movePieces(state.tokens, state.env.pieces as Piece[]);
  return false;
});

/** HTML is the common form, because Markdown may hold any amount of it. */
function toHtml(source: string): string {
  const pieces: Piece[] = [];
  const environment = { pieces };
  const tokens: Token[] = [];
  markdown.block.parse(source, markdown, environment, tokens);
  movePieces(tokens, pieces);
  const render = (content: string): string => markdown.renderInline(content.replaceAll('  \n', '\\\n'), environment);
  return pieces.map(({ tag, content }) => (tag ? `<${tag}>${render(content)}</${tag}>` : `${content}<hr>`)).join('');
}

function statedTitle(frontMatter: string): string | undefined {
  const value = /^title[ \t]*[:=][ \t]*(?:[>|][-+]?)?(.*(?:\n[ \t]+.*)*)/im.exec(frontMatter)?.[1];
  if (value === undefined) return undefined;
  const [, double, single, bare] = /^(?:"(.*)"|'(.*)'|(.*?))(?: #.*)?$/.exec(tidy(value)) ?? [];
  return double?.replace(/\\(["\\])/g, '$1') ?? single?.replaceAll("''", "'") ?? bare;
}

/** The prose of a Markdown file, without front matter, code blocks, pictures or link targets. */
export function read(typed: string): Article {
  const source = typed.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
  const [fenced = '', , frontMatter = ''] = FRONT_MATTER.exec(source) ?? [];
  const { blocks } = parsePage(toHtml(source.slice(fenced.length)));
  const headline = blocks.at(0)?.element.name === 'h1' ? tidy(blocks[0].text) : undefined;
  return articleOf(
    blocks.map(({ text }) => text),
    statedTitle(frontMatter) || headline,
  );
}
