import { KeygistError } from '@keygist/core';
import MarkdownIt, { type StateBlock, type StateInline, type Token } from 'markdown-it';
import container from 'markdown-it-container';
import footnote from 'markdown-it-footnote';
import { articleOf, tidy, withLineFeeds } from '../article.js';
import { fieldFinder } from '../fields.js';
import { statedLanguage } from '../records.js';
import type { Article } from '../types.js';
import { blocksOf } from './html-blocks.js';
import { isLanguageCode, splitFrontMatter } from './markdown-front-matter.js';
import { hasComponents, withoutTemplates } from './markdown-templates.js';

/** A heading's or paragraph's Markdown with its tag, raw HTML, or indented lines. */
interface Piece {
  tag: 'h1' | 'p' | 'html' | 'indented';
  content: string;
}

const MAX_NESTING = 100;
const MAX_COMPONENT_NESTING = 8;

/** MkDocs's admonitions and tabs, with the title if there is one. */
const ADMONITION = /^(?:(?:!!!|\?\?\?\+?) ?[a-z][^"]*|===[!+]* (?="))(?:"(.*)")?\s*$/i;
/** Obsidian's `[[note#heading|shown text]]`, and its embedded files. */
const WIKI_LINK = /(!?)\[\[([^[\]\n]+)\]\](?![([])/y;
/** People write links in table cells and the like, where Markdown is not parsed. */
const LINK_IN_HTML = /\[([^[\]<>]*)\]\([^\s()<>]+\)/g;
/** The kind of a callout, with its title. */
const CALLOUT = /^\[![\w-]+\][+-]?(.*)/;
/** What marks a block: a task's box, attributes in braces, a block's id, or a list of contents. */
const BLOCK_MARKS =
  /^\[[ x]\](?= )|\{(?::|[ ]*[#.][a-z])[^{}\n]{0,200}\}(?![^`\n]{0,80}`)| \^[a-z\d-]{4,}$|^\[{1,2}_?toc_?\]{1,2}$|^\$\$[^$]*\$\$$/gi;

/** A rule of our own, because markdown-it's plug-ins know neither MkDocs's `???` nor its tabs. */
function admonition(state: StateBlock, start: number, limit: number, silent: boolean): boolean {
  const opening = state.bMarks[start] + state.tShift[start];
  const found = '!?='.includes(state.src[opening]) && ADMONITION.exec(state.src.slice(opening, state.eMarks[start]));
  if (!found || silent) return Boolean(found);
  const { blkIndent } = state;
  let first = start + 1;
  while (first < limit && state.isEmpty(first)) first++;
  state.push('inline', '', 0).content = found[1] ?? '';
  state.line = start + 1;
  if (first === limit || state.sCount[first] <= state.sCount[start]) return true;
  state.blkIndent = Math.min(state.sCount[first], state.sCount[start] + 4);
  state.md.block.tokenize(state, first, limit);
  state.blkIndent = blkIndent;
  return true;
}

function wikiLink(state: StateInline, silent: boolean): boolean {
  WIKI_LINK.lastIndex = state.pos;
  const [link, embeds, target] = WIKI_LINK.exec(state.src) ?? [];
  if (!link || state.pos + link.length > state.posMax) return false;
  const shown = target.split('|').at(1) ?? target.replace(/^.*\/|#\^.*/g, '').replaceAll('#', ' ');
  if (!silent) state.pending += embeds ? ' ' : shown;
  state.pos += link.length;
  return true;
}

function movePieces(tokens: Token[], pieces: Piece[]): void {
  tokens.forEach(({ type, content, info }, index) => {
    if (type === 'html_block') pieces.push({ tag: 'html', content });
    if (type === 'code_block') pieces.push({ tag: 'indented', content });
    if (type === 'inline')
      pieces.push({
        tag: tokens[index - 1]?.type === 'heading_open' && tokens[index - 1].tag === 'h1' ? 'h1' : 'p',
        content,
      });
    if (type === 'container_box_open')
      pieces.push({ tag: 'p', content: /^ *[\w-]+[ []([^\]{}=]+)\]?$/.exec(info)?.[1] ?? '' });
  });
  tokens.length = 0;
}

const markdown = new MarkdownIt({ html: true, maxNesting: MAX_NESTING })
  .use(container, 'box', { validate: () => true })
  .use(footnote)
  .disable(['newline', 'footnote_tail']);
markdown.block.ruler.before('lheading', 'admonition', admonition, { alt: ['paragraph'] });
markdown.inline.ruler.before('link', 'wiki-link', wikiLink);
markdown.renderer.rules.image = () => ' ';
markdown.renderer.rules.footnote_ref = () => '';
// A tag within a line is often a word in angle brackets, such as <script>, which must not hide what follows.
markdown.renderer.rules.html_inline = (tokens, index) => (/^<br\b/i.test(tokens[index].content) ? '<br>' : '');
// Targets are thrown away, so they need no escaping, and none may be refused and left in the text.
markdown.normalizeLink = () => '';
markdown.validateLink = () => true;

// Tokens take hundreds of times the memory of a short block, so only their text is kept as the parser moves on.
markdown.block.ruler.before('table', 'keep-pieces', (state) => {
  // At its limit the parser would skip the rest without a word, and a list goes two levels at a time.
  if (state.level >= MAX_NESTING - 2) {
    throw new KeygistError(
      'INPUT_TOO_LARGE',
      `blocks are nested about ${MAX_NESTING} deep; close those that are left open`,
    );
  }
  movePieces(state.tokens, state.env.pieces as Piece[]);
  return false;
});

/** HTML is the common form, because Markdown may hold any amount of it. Indented lines count down to `depth`. */
function toHtml(source: string, depth: number, shared: object = {}): string {
  const pieces: Piece[] = [];
  const environment = { ...shared, pieces };
  const tokens: Token[] = [];
  markdown.block.parse(source, markdown, environment, tokens);
  movePieces(tokens, pieces);
  const render = ({ tag, content }: Piece): string => {
    if (tag === 'html') return `${content.replace(LINK_IN_HTML, '$1')}<hr>`;
    if (tag === 'indented') return depth > 0 ? toHtml(content, depth - 1, environment) : '';
    const inline = content.replace(CALLOUT, '$1<br>').replace(BLOCK_MARKS, '').replaceAll('  \n', '\\\n');
    return `<${tag}>${markdown.renderInline(inline, environment)}</${tag}>`;
  };
  return pieces.map(render).join('');
}

/** The prose of a Markdown file, without front matter, code blocks, pictures, link targets or a site's own syntax. */
export function read(typed: string): Article {
  const source = withLineFeeds(typed).replaceAll('\u00a0', ' ');
  const { body, fields } = splitFrontMatter(source);
  const stated = (name: string): string | undefined => fieldFinder(name)(fields ?? {}) as string | undefined;
  const blocks = blocksOf(toHtml(withoutTemplates(body), hasComponents(body) ? MAX_COMPONENT_NESTING : 0));
  const headline = blocks.at(0)?.tag === 'h1' ? tidy(blocks[0].text) : undefined;
  const language = statedLanguage([stated('lang'), stated('language')].find(isLanguageCode));
  const texts = blocks.map(({ text }) => text);
  return { ...articleOf(texts, stated('title') || headline), ...(language && { language }), ...(fields && { fields }) };
}
