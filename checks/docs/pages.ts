/** The manual's pages, and the examples, links and headings in them. */
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Slugger from 'github-slugger';
import MarkdownIt from 'markdown-it';
import { ROOT } from '../install/workspace.js';

export interface Example {
  language: string;
  code: string;
  line: number;
  /** The text block right after it. */
  output?: string;
}

const markdown = new MarkdownIt({ html: true });
type Token = ReturnType<typeof markdown.parse>[number];

const within = (folder: string): string[] => readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`);

export const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...within('docs').filter((path) => path.endsWith('.md')),
  ...['packages', 'apps', 'examples'].flatMap(within).map((folder) => `${folder}/README.md`),
].filter((page) => existsSync(join(ROOT, page)));

const read = (page: string): string => readFileSync(join(ROOT, page), 'utf8');
const tokensOf = (page: string): Token[] => markdown.parse(read(page), {});

/** Each block of code that is not marked manual, with the text block after it. */
function blocksOf(page: string): { block: Token; output?: Token }[] {
  return tokensOf(page).flatMap((block, at, tokens) => {
    if (block.type !== 'fence' || tokens[at - 1]?.content.includes('<!-- manual: ')) return [];
    const next = tokens[at + 1];
    return { block, output: next?.type === 'fence' && next.info === 'text' ? next : undefined };
  });
}

export function examplesOf(page: string): Example[] {
  return blocksOf(page).map(({ block, output }) => ({
    language: block.info,
    code: block.content,
    line: (block.map?.[0] ?? 0) + 1,
    output: output?.content,
  }));
}

/** Replaces the output of the example at `index` in `examplesOf(page)`. */
export function rewriteOutput(page: string, index: number, output: string): void {
  const place = blocksOf(page)[index].output?.map;
  if (!place) return;
  const lines = read(page).split(/(?<=\n)/);
  const indent = ' '.repeat(lines[place[0]].indexOf('`'));
  lines.splice(place[0] + 1, place[1] - place[0] - 2, output.replace(/^(?=.)/gm, indent));
  writeFileSync(join(ROOT, page), lines.join(''));
}

/** The targets of the page's links and images, other than web addresses. */
export function relativeLinksOf(page: string): string[] {
  return tokensOf(page)
    .flatMap(({ children }) => children ?? [])
    .flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? [])
    .map((target) => decodeURI(String(target)))
    .filter((target) => !URL.canParse(target));
}

/** The names that GitHub gives to the page's headings. */
export function anchorsOf(page: string): string[] {
  const slugger = new Slugger();
  return tokensOf(page)
    .filter((_, at, tokens) => tokens[at - 1]?.type === 'heading_open')
    .map(({ children }) => slugger.slug((children ?? []).map(({ content }) => content).join('')));
}
