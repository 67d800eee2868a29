import JSDOMParser, { type Document, type Element, type Node } from '@mozilla/readability/JSDOMParser.js';
import { type Block, BLOCK_TAGS, BlockCollector } from './html-blocks.js';
import { visitProse, type Attributes, type StatedTitles, type Visitor } from './html-visible.js';

export interface Outline extends StatedTitles {
  /** All the page's prose. */
  blocks: Block[];
  /** That prose in the tags around it, unless there are too many. */
  document?: Document;
}

/** A page with more tags is a book or a manual. All its prose is wanted, and a search for an article would be slow. */
const MOST_ELEMENTS = 20_000;
/** Readability's work grows with the square of the depth. Below this one, only paragraphs keep their tags. */
const MAX_DEPTH = 64;

/** Pages leave their frame out or put it twice, so it is made anew. */
const FRAME = /^(html|head|body|meta|link|base)$/;
/** Readability gathers the parts of an article under any common ancestor but the body. */
const EMPTY_PAGE = '<html><head></head><body><div></div></body></html>';
const TELLING_ATTRIBUTES = ['id', 'class', 'role', 'rel', 'itemprop', 'href', 'aria-hidden', 'aria-modal'];

export const HEADING = /^h[1-6]$/;

/** The inline tags that matter to Readability or to the text. */
const MEANINGFUL = /^(a|br|code|img|input)$/;
const SPAN = { localName: 'span', tagName: 'SPAN' };

function isInline({ localName, children }: Element): boolean {
  return (
    !BLOCK_TAGS.has(localName) &&
    children.every((child) => child.localName === 'span' || MEANINGFUL.test(child.localName))
  );
}

/** Builds the small DOM that comes with Readability. Its own parser takes only well-formed XML. */
class OutlineBuilder implements Visitor {
  readonly document = new JSDOMParser().parse(EMPTY_PAGE);
  readonly prose = new BlockCollector();
  elements = 0;
  private readonly path = [this.document.body.children[0]];
  /** For each open tag, whether it has an element in `path`. */
  private readonly built: boolean[] = [];
  private headings = 0;
  private pending = '';
  private parted = true;

  open(name: string, attributes: Attributes): void {
    if (FRAME.test(name)) return;
    this.prose.open(name);
    const isHeading = HEADING.test(name);
    if (isHeading) this.headings++;
    const depth = this.path.length - 1;
    const fits = depth < MAX_DEPTH || name === 'br' || (depth === MAX_DEPTH && (isHeading || name === 'p'));
    // A heading's id is made from its words, so `cookies` does not mark it as clutter, nor a link to itself as a menu.
    const linksToSelf = this.headings > 0 && name === 'a' && attributes.href?.startsWith('#');
    this.built.push(fits && !linksToSelf);
    if (!fits || linksToSelf) return this.partBlocks(name);
    const element = this.append(name);
    for (const key of TELLING_ATTRIBUTES) {
      const value = attributes[key];
      if (value !== undefined && !(isHeading && key === 'id')) element.setAttribute(key, value);
    }
    this.path.push(element);
  }

  text(text: string): void {
    this.prose.text(text);
    this.pending += text;
    this.parted &&= text.trim() === '';
  }

  close(name: string): void {
    if (FRAME.test(name)) return;
    this.prose.close(name);
    if (HEADING.test(name)) this.headings--;
    if (!this.built.pop()) return this.partBlocks(name);
    this.endText();
    const element = this.path.pop();
    // Readability ends a paragraph at any inline tag that it does not know, such as `u`, `acronym` or a page's own.
    if (element && isInline(element) && !MEANINGFUL.test(name)) Object.assign(element, SPAN);
  }

  endText(): void {
    if (this.pending) this.add(this.document.createTextNode(this.pending));
    this.pending = '';
  }

  private append(name: string): Element {
    this.endText();
    // This DOM would take Word's `o:p` for a `p`, and must be able to parse the names that it writes.
    const element = this.document.createElement(name.replace(/[^a-z\d]/g, '-'));
    this.elements++;
    this.add(element);
    return element;
  }

  private add(node: Node): void {
    if (this.elements <= MOST_ELEMENTS) this.path[this.path.length - 1].appendChild(node);
  }

  private partBlocks(name: string): void {
    if (!BLOCK_TAGS.has(name) || this.parted) return;
    this.append('br');
    this.append('br');
    this.parted = true;
  }
}

/** A page cut down to its prose and the tags around it. It is a small part of what was sent. */
export function outlineOf(page: string): Outline {
  const builder = new OutlineBuilder();
  const titles = visitProse(page, builder);
  builder.endText();
  const { document, elements, prose } = builder;
  return { ...titles, blocks: prose.finish(), document: elements > MOST_ELEMENTS ? undefined : document };
}
