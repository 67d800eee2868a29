import type { Article } from './types.js';

export function tidy(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, ' ').trim();
}

/** A file that went through Windows twice has two carriage returns before each line feed. */
export function withLineFeeds(text: string): string {
  return text.replace(/\r\r?\n|\r/g, '\n');
}

export function sameWords(a: string, b: string): boolean {
  return tidy(a).toLowerCase() === tidy(b).toLowerCase();
}

/** What programs write where the title belongs. */
const NO_TITLE =
  /^(untitled|unknown|about:blank|\(anonymous\)|(word )?document ?\d*$|microsoft \w+ - )|\.(docx?|dvi|html?|indd|md|odt|pdf|ps|qxd|rtf|tex|txt)$/i;

/** The title in a file's properties, or nothing if it is a stand-in or a file's name. */
export function titleProperty(value: unknown): string {
  return typeof value === 'string' && !NO_TITLE.test(tidy(value)) ? tidy(value) : '';
}

/** Blank lines part the blocks, so that headings and list items stand alone. A first block that repeats the title goes. */
export function articleOf(blocks: string[], title: string | undefined): Article {
  const repeated = title && blocks.length > 0 && sameWords(blocks[0], title);
  const text = blocks.slice(repeated ? 1 : 0).join('\n\n');
  return title ? { title, text } : { text };
}

const UNSPACED_PAIR = /^[\u0e00-\u0e7f\u3000-\u9fff\uff00-\uffef]{2}$/;

/** Puts wrapped lines on one, with no space in the scripts that are written without. */
export function joinLines(lines: string[]): string {
  const isTight = (index: number): boolean =>
    index === 0 || UNSPACED_PAIR.test(lines[index - 1].slice(-1) + lines[index][0]);
  return lines.map((line, index) => (isTight(index) ? line : ` ${line}`)).join('');
}
