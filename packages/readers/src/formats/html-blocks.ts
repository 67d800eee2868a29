import { tidy } from '../article.js';
import { visitProse, type Visitor } from './html-visible.js';

export interface Block {
  text: string;
  /** The innermost block element around it. */
  tag: string;
  quoted: boolean;
}

export const BLOCK_TAGS = new Set(
  (
    'address article aside blockquote body caption center dd details dialog div dl dt fieldset figure footer form h1 ' +
    'h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav ol p pre section summary table tbody td tfoot th thead tr ul'
  ).split(' '),
);

/** Stands for a `<br>` until white space has been collapsed. HTML allows no NUL of its own. */
const LINE_BREAK = '\0';

/** Code that could be taken for the end of a sentence, such as `println!`. */
const STOP_IN_CODE = /[!?]|\.(?![\p{Ll}\d])/u;

export class BlockCollector implements Visitor {
  private readonly blocks: Block[] = [];
  private readonly tags: string[] = [];
  private quotes = 0;
  private pending = '';
  private afterBreak = false;
  /** The text before the inline code that is open. */
  private beforeCode: string | undefined;

  open(name: string): void {
    if (name === 'img') this.pending += ' ';
    if (name === 'br') this.breakLine();
    if (name === 'code' && this.beforeCode === undefined) [this.beforeCode, this.pending] = [this.pending, ''];
    if (!BLOCK_TAGS.has(name)) return;
    this.endBlock();
    this.tags.push(name);
    if (name === 'blockquote') this.quotes++;
  }

  text(text: string): void {
    this.pending += text;
    this.afterBreak &&= text.trim() === '';
  }

  close(name: string): void {
    if (name === 'code') this.endCode();
    if (!BLOCK_TAGS.has(name)) return;
    this.endBlock();
    if (this.tags.pop() === 'blockquote') this.quotes--;
  }

  finish(): Block[] {
    this.endBlock();
    return this.blocks;
  }

  private endBlock(): void {
    this.endCode();
    const { pending } = this;
    this.pending = '';
    if (pending.trim() === '') return;
    const tag = this.tags.at(-1) ?? '';
    for (const paragraph of tag === 'pre' ? pending.split(/\n[^\S\n]*\n/) : [pending]) {
      const text = paragraph.split(LINE_BREAK).map(tidy).filter(Boolean).join('\n');
      if (text) this.blocks.push({ text, tag, quoted: this.quotes > 0 });
    }
  }

  /** No sentence ends between backticks. */
  private endCode(): void {
    if (this.beforeCode === undefined) return;
    const code = this.pending;
    this.pending = this.beforeCode + (STOP_IN_CODE.test(code) && !code.includes('`') ? `\`${code.trim()}\`` : code);
    this.beforeCode = undefined;
  }

  /** One break is a new line, and two are a new paragraph. */
  private breakLine(): void {
    if (this.afterBreak) this.endBlock();
    else this.pending += LINE_BREAK;
    this.afterBreak = true;
  }
}

/** The prose of some HTML as paragraphs, headings, list items and cells. */
export function blocksOf(html: string): Block[] {
  const collector = new BlockCollector();
  visitProse(html, collector);
  return collector.finish();
}
