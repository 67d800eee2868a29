import { KeygistError } from '@keygist/core';
import { Parser } from 'htmlparser2';
import { tidy } from '../article.js';

type Attributes = Record<string, string | undefined>;

export interface Element {
  name: string;
  attributes: Attributes;
  parent: Element | undefined;
  /** Its blocks are those from `first` up to, and not including, `end`. */
  first: number;
  end: number;
}

export interface Block {
  text: string;
  /** How many of its characters are the text of links. */
  linked: number;
  element: Element;
  quoted: boolean;
}

export interface Page {
  blocks: Block[];
  /** The block elements that hold text, each after its children. */
  elements: Element[];
  /** The page itself, and the last of the elements. */
  root: Element;
  title?: string;
  /** The title that the page offers for sharing, which seldom has the site's name in it. */
  sharedTitle?: string;
}

function names(list: string): Set<string> {
  return new Set(list.split(' '));
}

const BLOCKS = names(
  'address article aside blockquote body caption center dd details dialog div dl dt fieldset figcaption figure footer ' +
    'form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav ol p pre section summary table tbody td tfoot th ' +
    'thead tr ul',
);
const NOT_PROSE = names(
  'audio button canvas datalist iframe math noembed noframes noscript object rp rt script select style svg template ' +
    'textarea title video xml',
);
const HIDDEN_STYLE = /display\s*:\s*none|visibility\s*:\s*hidden/i;
const HIDDEN_CLASS = /(^|\s)(sr-only|visually-?hidden|screen-reader-text|headerlink|mw-editsection)(\s|$)/;

/** A link to a heading or a footnote, which is no part of the sentence. */
const LINK_MARK = /^([#¶§↩↑^]|\[\d+\])$/;

/** Stands for a `<br>` until white space has been collapsed. HTML allows no NUL of its own. */
const LINE_BREAK = '\0';

/** The parser's cost for each tag grows with the depth. Browsers stop nesting at 512. */
const MAX_DEPTH = 10_000;

function isUnseen(name: string, attributes: Attributes): boolean {
  if (name === 'html' || name === 'body') return false;
  return (
    NOT_PROSE.has(name) ||
    attributes.hidden !== undefined ||
    HIDDEN_STYLE.test(attributes.style ?? '') ||
    HIDDEN_CLASS.test(attributes.class ?? '')
  );
}

/** Collects a page's visible text in one pass, as blocks and the elements around them. */
class PageBuilder {
  private element: Element = { name: '', attributes: {}, parent: undefined, first: 0, end: 0 };
  readonly page: Page = { blocks: [], elements: [], root: this.element };
  private text = '';
  private linked = 0;
  private depth = 0;
  /** The depth at which each of these states began, or zero outside it. */
  private readonly since = { unseen: 0, link: 0, title: 0, pre: 0, quote: 0 };
  private afterBreak = false;

  onopentag(name: string, attributes: Attributes): void {
    if (++this.depth > MAX_DEPTH) {
      throw new KeygistError(
        'INPUT_TOO_LARGE',
        `tags are nested over ${MAX_DEPTH} deep; close those that are left open`,
      );
    }
    const { since, page } = this;
    if (since.unseen) return;
    if (name === 'title' && page.title === undefined) since.title = this.depth;
    if (name === 'meta' && attributes.property === 'og:title') page.sharedTitle = attributes.content;
    if (isUnseen(name, attributes) || (name === 'code' && since.pre)) since.unseen = this.depth;
    else if (name === 'a' && attributes.href !== undefined) since.link ||= this.depth;
    else if (name === 'img') this.text += ' ';
    else if (name === 'br') this.breakLine();
    else if (BLOCKS.has(name)) {
      this.endBlock();
      if (name === 'blockquote') since.quote ||= this.depth;
      if (name === 'pre') since.pre ||= this.depth;
      this.element = { name, attributes, parent: this.element, first: page.blocks.length, end: 0 };
    }
  }

  ontext(text: string): void {
    const { since } = this;
    if (since.title) this.page.title = (this.page.title ?? '') + text;
    if (since.unseen || (since.link && LINK_MARK.test(text))) return;
    this.text += text;
    this.afterBreak &&= text.trim() === '';
    if (since.link) this.linked += tidy(text).length;
  }

  onclosetag(name: string): void {
    const { since } = this;
    if (!since.unseen && BLOCKS.has(name)) this.closeElement();
    if (since.unseen === this.depth) since.unseen = since.title = 0;
    if (since.link === this.depth) since.link = 0;
    if (since.pre === this.depth) since.pre = 0;
    if (since.quote === this.depth) since.quote = 0;
    this.depth--;
  }

  onend(): void {
    this.closeElement();
  }

  /** One break is a new line, and two are a new paragraph. */
  private breakLine(): void {
    if (this.afterBreak) this.endBlock();
    else this.text += LINE_BREAK;
    this.afterBreak = true;
  }

  private closeElement(): void {
    this.endBlock();
    const { element, page } = this;
    element.end = page.blocks.length;
    if (element.end > element.first || !element.parent) page.elements.push(element);
    this.element = element.parent ?? element;
  }

  private endBlock(): void {
    const paragraphs = this.since.pre ? this.text.split(/\n[^\S\n]*\n/) : [this.text];
    for (const paragraph of paragraphs) {
      const text = paragraph.split(LINE_BREAK).map(tidy).filter(Boolean).join('\n');
      if (text)
        this.page.blocks.push({
          text,
          linked: Math.min(this.linked, text.length),
          element: this.element,
          quoted: this.since.quote > 0,
        });
    }
    this.text = '';
    this.linked = 0;
  }
}

export function isHeading({ element }: Block): boolean {
  return /^h[1-6]$/.test(element.name);
}

/** Sums a measure over any element's blocks in constant time. */
export function summed(
  blocks: Block[],
  measure: (block: Block, index: number) => number,
): (element: Element) => number {
  const sums = new Float64Array(blocks.length + 1);
  blocks.forEach((block, index) => (sums[index + 1] = sums[index] + measure(block, index)));
  return ({ first, end }) => sums[end] - sums[first];
}

export function parsePage(html: string): Page {
  const builder = new PageBuilder();
  new Parser(builder, { recognizeSelfClosing: true }).end(html);
  return builder.page;
}
