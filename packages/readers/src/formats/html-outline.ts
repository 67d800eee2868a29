import { escapeUTF8 } from 'entities/escape';
import { BLOCK_TAGS } from './html-blocks.js';
import { visitProse, type Attributes, type StatedTitles, type Visitor } from './html-visible.js';

export interface Outline extends StatedTitles {
  html: string;
  elements: number;
}

/** Readability's work grows with the square of the depth. Below this one, only paragraphs keep their tags. */
const MAX_DEPTH = 64;

/** The page's frame is written anew, because linkedom does not supply what a page leaves out or puts twice. */
const FRAME = /^(html|head|body|meta|link|base)$/;
const EMPTY = /^(br|hr|img|input|embed|wbr|source|col|area|track|param)$/;
const TELLING_ATTRIBUTES = ['id', 'class', 'role', 'rel', 'itemprop', 'href', 'aria-hidden', 'aria-modal'];

class OutlineWriter implements Visitor {
  html = '';
  elements = 0;
  private depth = 0;
  private parted = true;
  /** For each open element, whether its tag was written. */
  private readonly written: boolean[] = [];

  open(name: string, attributes: Attributes): void {
    if (FRAME.test(name)) return;
    const fits = this.depth < MAX_DEPTH || name === 'br' || (this.depth === MAX_DEPTH && /^(p|h\d)$/.test(name));
    this.written.push(fits);
    if (!fits) return this.partBlocks(name);
    this.depth++;
    const telling = TELLING_ATTRIBUTES.filter((key) => attributes[key] !== undefined);
    this.html += `<${name}${telling.map((key) => ` ${key}="${escapeUTF8(attributes[key] ?? '')}"`).join('')}>`;
    this.elements++;
  }

  text(text: string): void {
    this.html += escapeUTF8(text);
    this.parted &&= text.trim() === '';
  }

  close(name: string): void {
    if (FRAME.test(name)) return;
    if (!this.written.pop()) return this.partBlocks(name);
    this.depth--;
    if (!EMPTY.test(name)) this.html += `</${name}>`;
  }

  private partBlocks(name: string): void {
    if (!BLOCK_TAGS.has(name) || this.parted) return;
    this.html += '<br><br>';
    this.parted = true;
    this.elements++;
  }
}

/** A page cut down to its prose and the tags around it, and well formed. It is a small part of what was sent. */
export function outlineOf(page: string): Outline {
  const writer = new OutlineWriter();
  const titles = visitProse(page, writer);
  // Readability gathers the parts of an article under any common ancestor but the body.
  return {
    ...titles,
    html: `<html><head></head><body><div>${writer.html}</div></body></html>`,
    elements: writer.elements,
  };
}
