import type { Segment } from '@keygist/render';
import { byId, element } from './dom.js';

/** The text goes into blocks of about this many characters, and the browser lays out only those in view. */
const BLOCK = 4000;

function marked(text: string, { keyword, sentence }: Segment): Node | string {
  const inner = keyword === undefined ? text : element('mark', {}, [text]);
  return sentence === undefined ? inner : element('span', { className: 'chosen' }, [inner]);
}

/** Just past the first match at or after `from`, or Infinity. */
function past(text: string, mark: RegExp, from: number): number {
  mark.lastIndex = Math.max(from, 0);
  return mark.test(text) ? mark.lastIndex : Infinity;
}

/** A full block ends after a line break or, in a very long line, after a space or an ideographic stop. */
function blockEnd(text: string, filled: number): number {
  return Math.min(past(text, /\n/g, BLOCK - filled), past(text, /[\s。，、]/g, 2 * BLOCK - filled));
}

export function showHighlights(segments: readonly Segment[], lang: string): void {
  let block = element('div');
  let filled = 0;
  const blocks = [block];
  for (const segment of segments) {
    let rest = segment.text;
    for (let end = blockEnd(rest, filled); end < Infinity; end = blockEnd(rest, filled)) {
      block.append(marked(rest.slice(0, end), segment));
      rest = rest.slice(end);
      blocks.push((block = element('div')));
      filled = 0;
    }
    block.append(marked(rest, segment));
    filled += rest.length;
  }
  const view = byId('highlights');
  view.lang = lang;
  view.replaceChildren(...blocks);
}
